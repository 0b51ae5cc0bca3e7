//! Runs the checks as wasm, in an interpreter. They reach no file and no network, and fuel takes
//! the place of a clock, so that a busy computer gives the same marks.

use student_tools::checks::{Attempt, Fault, MAX_LINE_BYTES, Program};
use student_tools::shared::check::Request;
use wasmi::{Caller, Config, Engine, Error, Linker, Module, Store, TrapCode, Val};
use wasmi::{Extern, Memory, StoreLimits, StoreLimitsBuilder};

/// For one check: about as many instructions. On 20 by 20, a right sketch needs under 10 million.
const CHECK_FUEL: u64 = 300_000_000;
/// For all the checks of a step.
const STEP_FUEL: u64 = 20 * CHECK_FUEL;
/// What printing costs, so that an endless loop which prints ends as soon as any other.
const FUEL_PER_WRITE: u64 = 1000;
const FUEL_PER_BYTE: u64 = 20;
/// The checks stop a sketch at half of this.
pub const MAX_MEMORY_BYTES: usize = 512 << 20;
const MAX_TABLE_ELEMENTS: usize = 1 << 20;
const MAX_CALL_DEPTH: usize = 50_000;
const MAX_STACK_HEIGHT: usize = 64 << 20;

pub struct Sandbox {
    module: Module,
    linker: Linker<SandboxRun>,
}

/// One run of the program.
struct SandboxRun {
    request: Request,
    attempt: Attempt,
    /// What it has printed since the last line ended.
    line: Vec<u8>,
    /// By the checks that are over.
    fuel_used: u64,
    limits: StoreLimits,
}

impl Sandbox {
    pub fn new(wasm: &[u8]) -> Result<Sandbox, Error> {
        let module = load(wasm)?;
        let mut linker = linker_that_does_nothing(&module)?;
        linker.func_wrap("marker", "read", read)?;
        linker.func_wrap("marker", "write", write)?;
        Ok(Sandbox { module, linker })
    }

    fn call_main(&self, store: &mut Store<SandboxRun>) -> Result<i32, Error> {
        store.set_fuel(CHECK_FUEL)?;
        let instance = self.linker.instantiate_and_start(&mut *store, &self.module)?;
        let main = instance.get_typed_func::<(i32, i32), i32>(&*store, "main")?;
        main.call(store, (0, 0))
    }
}

impl Program for Sandbox {
    fn run(&self, request: &Request) -> Result<Attempt, String> {
        let run = SandboxRun {
            request: request.clone(),
            attempt: Attempt::default(),
            line: Vec::new(),
            fuel_used: 0,
            limits: limits(),
        };
        let mut store = Store::new(self.module.engine(), run);
        store.limiter(|run| &mut run.limits);
        let trap = self.call_main(&mut store).err().and_then(|error| error.as_trap_code());
        let mut attempt = store.into_data().attempt;
        // This changes nothing if the checks have given their verdict.
        attempt.fail(match trap {
            Some(TrapCode::OutOfFuel) => Fault::NeverEnded,
            // Rust's own stack grows down, and out of the memory.
            Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds) => Fault::StackOverflow,
            _ => Fault::Exited,
        });
        Ok(attempt)
    }
}

pub fn load(wasm: &[u8]) -> Result<Module, Error> {
    let mut config = Config::default();
    config.consume_fuel(true);
    config.set_max_recursion_depth(MAX_CALL_DEPTH).set_max_stack_height(MAX_STACK_HEIGHT);
    Module::new(&Engine::new(&config), wasm)
}

/// Whatever the program asks of a browser does nothing, and answers 0.
pub fn linker_that_does_nothing<T>(module: &Module) -> Result<Linker<T>, Error> {
    let mut linker = Linker::new(module.engine());
    linker.allow_shadowing(true);
    for import in module.imports() {
        let Some(kind) = import.ty().func() else { continue };
        let zeros: Vec<_> = kind.results().iter().copied().map(Val::default_for_ty).collect();
        linker.func_new(import.module(), import.name(), kind.clone(), move |_, _, answer| {
            answer.clone_from_slice(&zeros);
            Ok(())
        })?;
    }
    Ok(linker)
}

pub fn limits() -> StoreLimits {
    StoreLimitsBuilder::new()
        .memory_size(MAX_MEMORY_BYTES)
        .table_elements(MAX_TABLE_ELEMENTS)
        .build()
}

pub fn memory<T>(caller: &Caller<T>) -> Result<Memory, TrapCode> {
    caller.get_export("memory").and_then(Extern::into_memory).ok_or(TrapCode::MemoryOutOfBounds)
}

/// The program's input: the request, and only before the first check, so that the sketch cannot
/// ask for the password in it.
fn read(mut caller: Caller<SandboxRun>, address: u32, _room: u32) -> Result<u32, Error> {
    let run = caller.data();
    let request = if run.fuel_used == 0 { run.request.to_line() } else { String::new() };
    memory(&caller)?.write(&mut caller, address as usize, request.as_bytes())?;
    Ok(request.len() as u32)
}

/// The program's output. Each line from the checks fills the tank again.
fn write(mut caller: Caller<SandboxRun>, address: u32, length: u32) -> Result<(), Error> {
    let cost = FUEL_PER_WRITE + FUEL_PER_BYTE * u64::from(length);
    let mut fuel = caller.get_fuel()?.checked_sub(cost).ok_or(TrapCode::OutOfFuel)?;
    let (memory, run) = memory(&caller)?.data_and_store_mut(&mut caller);
    let bytes = memory.get(address as usize..).and_then(|rest| rest.get(..length as usize));
    for &byte in bytes.ok_or(TrapCode::MemoryOutOfBounds)? {
        run.line.push(byte);
        if byte == b'\n' || run.line.len() == MAX_LINE_BYTES {
            let line = std::mem::take(&mut run.line);
            let is_from_checks = run.attempt.hear(&run.request, &String::from_utf8_lossy(&line));
            if is_from_checks {
                run.fuel_used += CHECK_FUEL - fuel;
                fuel = CHECK_FUEL;
            }
        }
    }
    if run.fuel_used > STEP_FUEL {
        run.attempt.fail(Fault::TooSlow);
        return Err(Error::i32_exit(0));
    }
    caller.set_fuel(fuel)
}
