# A window to drag a file's path from, as one does from a file manager.
package require tkdnd
wm title . drag
tkdnd::drag_source register . DND_Text
bind . <<DragInitCmd>> {list copy DND_Text [lindex $argv 0]}
tkwait visibility .
puts ready
