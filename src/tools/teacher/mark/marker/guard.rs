//! Makes a game of the gallery unable to freeze its tab. Each loop and each function of the finished
//! program gets a call to the library's `deadline`. So that reaches what the sketch's text does not
//! show: a macro's loops, and those of Rust's own library.

use wasmparser::{
    BinaryReaderError, ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef,
};

/// The functions to add to a sketch, so that its program has something to call.
pub const ENTRY_POINTS: &str = "
    #[unsafe(no_mangle)]
    extern \"C\" fn __count_turn() { ::minesweeper::__private::count_turn() }
    #[unsafe(no_mangle)]
    extern \"C\" fn __renew() { ::minesweeper::__private::renew() }
";

/// The numbers that WebAssembly's binary format gives these.
const CODE_SECTION: u8 = 10;
const CALL: u8 = 0x10;

/// A program's functions, by their indexes.
#[derive(Default)]
struct Functions<'a> {
    /// These have the first indexes, and no body.
    imported: u32,
    exported: Vec<u32>,
    count_turn: u32,
    renew: u32,
    bodies: Vec<FunctionBody<'a>>,
}

/// The same program with those calls. It must have been built with the [`ENTRY_POINTS`].
pub fn guarded(wasm: &[u8]) -> Result<Vec<u8>, BinaryReaderError> {
    let functions = Functions::read(wasm)?;
    let mut program = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::Version { range, .. } = payload {
            program.extend(&wasm[range]);
        } else if let Some((id, range)) = payload.as_section() {
            program.push(id);
            if id == CODE_SECTION {
                push_with_length(&mut program, &functions.guarded_code(wasm)?);
            } else {
                push_with_length(&mut program, &wasm[range]);
            }
        }
    }
    Ok(program)
}

impl<'a> Functions<'a> {
    fn read(wasm: &'a [u8]) -> Result<Functions<'a>, BinaryReaderError> {
        let mut functions = Functions::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports {
                        if let TypeRef::Func(_) = import?.ty {
                            functions.imported += 1;
                        }
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        match (export.kind, export.name) {
                            (ExternalKind::Func, "__count_turn") => {
                                functions.count_turn = export.index;
                            }
                            (ExternalKind::Func, "__renew") => functions.renew = export.index,
                            (ExternalKind::Func, _) => functions.exported.push(export.index),
                            _ => {}
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => functions.bodies.push(body),
                _ => {}
            }
        }
        Ok(functions)
    }

    fn guarded_code(&self, wasm: &[u8]) -> Result<Vec<u8>, BinaryReaderError> {
        let mut code = Vec::new();
        push_number(&mut code, self.bodies.len() as u64);
        for (index, body) in (self.imported..).zip(&self.bodies) {
            if index == self.count_turn || index == self.renew {
                push_with_length(&mut code, body.as_bytes());
            } else {
                push_with_length(&mut code, &self.guarded_body(index, body, wasm)?);
            }
        }
        Ok(code)
    }

    fn guarded_body(
        &self,
        index: u32,
        body: &FunctionBody,
        wasm: &[u8],
    ) -> Result<Vec<u8>, BinaryReaderError> {
        let mut operators = body.get_operators_reader()?;
        let locals = &wasm[body.range().start..operators.original_position()];
        let mut guarded = locals.to_vec();
        let is_called_by_page = self.exported.contains(&index);
        push_call(&mut guarded, if is_called_by_page { self.renew } else { self.count_turn });
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            guarded.extend(&wasm[start..operators.original_position()]);
            if let Operator::Loop { .. } = operator {
                push_call(&mut guarded, self.count_turn);
            }
        }
        Ok(guarded)
    }
}

fn push_call(code: &mut Vec<u8>, function: u32) {
    code.push(CALL);
    push_number(code, function.into());
}

fn push_with_length(bytes: &mut Vec<u8>, contents: &[u8]) {
    push_number(bytes, contents.len() as u64);
    bytes.extend(contents);
}

fn push_number(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("It is in memory");
}
