//! macOS: what the game asks of AppKit itself, because miniquad does it wrongly or not at all.

use macroquad::miniquad::native::apple::apple_util::{nsstring_to_string, str_to_nsstring};
use macroquad::miniquad::native::apple::frameworks::{
    BOOL, Class, NO, NSEventType, NSPoint, ObjcId, Sel, class, msg_send, nil, sel, sel_impl,
};
use macroquad::miniquad::window;
use std::ffi::c_char;

/// The bits of these keys in `modifierFlags`.
const CONTROL_KEY: usize = 1 << 18;
const COMMAND_KEY: usize = 1 << 20;

type Method = extern "C" fn(receiver: ObjcId, Sel, argument: ObjcId);

#[link(name = "AppKit", kind = "framework")]
#[link(name = "objc")]
unsafe extern "C" {
    static NSPasteboardTypeString: ObjcId;
    static NSWindowDidResignKeyNotification: ObjcId;
    fn class_addMethod(class: &Class, name: Sel, method: Method, types: *const c_char) -> BOOL;
}

/// Makes miniquad's view ask for a frame after a drop, and when it loses the focus. Returns the
/// alarm's ring.
pub fn watch_window() -> Option<impl Fn() + Send> {
    let view = window::apple_view();
    // SAFETY: the view lasts as long as the program, and "v@:@" is the type of a `Method`.
    unsafe {
        for name in [sel!(wake:), sel!(concludeDragOperation:)] {
            class_addMethod((*view).class(), name, wake, c"v@:@".as_ptr());
        }
        let center: ObjcId = msg_send![class!(NSNotificationCenter), defaultCenter];
        let () = msg_send![center, addObserver: view selector: sel!(wake:)
            name: NSWindowDidResignKeyNotification object: nil];
    }
    // SAFETY: any thread may send this message.
    Some(|| unsafe {
        let () = msg_send![window::apple_view(), performSelectorOnMainThread: sel!(wake:)
            withObject: nil waitUntilDone: NO];
    })
}

/// Asks for a frame. miniquad notices that only after an event, so this posts an empty one.
extern "C" fn wake(_: ObjcId, _: Sel, _: ObjcId) {
    window::schedule_update();
    // SAFETY: these are the types in NSEvent.h and NSApplication.h.
    unsafe {
        let event: ObjcId = msg_send![class!(NSEvent),
            otherEventWithType: NSEventType::NSApplicationDefined as usize
            location: NSPoint { x: 0.0, y: 0.0 } modifierFlags: 0_usize timestamp: 0.0_f64
            windowNumber: 0_isize context: nil subtype: 0_i16 data1: 0_isize data2: 0_isize];
        let app: ObjcId = msg_send![class!(NSApplication), sharedApplication];
        let () = msg_send![app, postEvent: event atStart: NO];
    }
}

pub fn has_focus() -> bool {
    // SAFETY: these are the types in NSView.h and NSWindow.h.
    let is_key: BOOL = unsafe {
        let window: ObjcId = msg_send![window::apple_view(), window];
        msg_send![window, isKeyWindow]
    };
    is_key != NO
}

/// Control or Command.
pub fn holds_ctrl() -> bool {
    // SAFETY: this is the type in NSEvent.h.
    let flags: usize = unsafe { msg_send![class!(NSEvent), modifierFlags] };
    flags & (CONTROL_KEY | COMMAND_KEY) != 0
}

/// Returns whether it worked. miniquad's clipboard is a stub here.
pub fn copy(text: &str) -> bool {
    // SAFETY: these are the types in NSPasteboard.h.
    let is_set: BOOL = unsafe {
        let pasteboard: ObjcId = msg_send![class!(NSPasteboard), generalPasteboard];
        let _: isize = msg_send![pasteboard, clearContents];
        msg_send![pasteboard, setString: str_to_nsstring(text) forType: NSPasteboardTypeString]
    };
    is_set != NO
}

pub fn clipboard_text() -> Result<Option<String>, &'static str> {
    // SAFETY: these are the types in NSPasteboard.h.
    let text: ObjcId = unsafe {
        let pasteboard: ObjcId = msg_send![class!(NSPasteboard), generalPasteboard];
        msg_send![pasteboard, stringForType: NSPasteboardTypeString]
    };
    Ok(Some(if text.is_null() { String::new() } else { nsstring_to_string(text) }))
}
