//! Runs the checks as wasm, in an interpreter. They reach no file and no network, and fuel takes the
//! place of a clock, so that a busy computer gives the same marks.

use student_tools::checks::{Attempt, Fault, MAX_LINE_BYTES, Program};
use student_tools::shared::check::Request;
use wasmi::{Caller, Config, Engine, Error, Linker, Module, Store, TrapCode, Val};
use wasmi::{Extern, Memory, StoreLimits, StoreLimitsBuilder};

/// For one check: about as many instructions. On 20 by 20, a right sketch needs under 10 million.
const FUEL: u64 = 300_000_000;
/// For all the checks of a step.
const STEP_FUEL: u64 = 20 * FUEL;
/// The checks stop a sketch at half of this.
const MAX_BYTES: usize = 512 << 20;

pub struct Sandbox {
    module: Module,
    linker: Linker<Visit>,
}

/// One run of the program.
struct Visit {
    request: Request,
    attempt: Attempt,
    /// What it has printed since the last line ended.
    line: Vec<u8>,
    fuel_used: u64,
    limits: StoreLimits,
}

impl Sandbox {
    pub fn new(wasm: &[u8]) -> Result<Sandbox, Error> {
        let mut config = Config::default();
        config.consume_fuel(true).set_max_recursion_depth(50_000).set_max_stack_height(64 << 20);
        let module = Module::new(&Engine::new(&config), wasm)?;
        let mut linker = Linker::new(module.engine());
        linker.allow_shadowing(true);
        // Whatever it asks of a browser does nothing, and answers 0.
        for import in module.imports() {
            let Some(kind) = import.ty().func() else { continue };
            let zeros: Vec<_> = kind.results().iter().copied().map(Val::default_for_ty).collect();
            linker.func_new(
                import.module(),
                import.name(),
                kind.clone(),
                move |_, _, answer| {
                    answer.clone_from_slice(&zeros);
                    Ok(())
                },
            )?;
        }
        linker.func_wrap("marker", "read", read)?.func_wrap("marker", "write", write)?;
        Ok(Sandbox { module, linker })
    }
}

impl Program for Sandbox {
    fn run(&self, request: &Request) -> Result<Attempt, String> {
        let limits = StoreLimitsBuilder::new().memory_size(MAX_BYTES).table_elements(1 << 20);
        let visit = Visit {
            request: request.clone(),
            attempt: Attempt::default(),
            line: Vec::new(),
            fuel_used: 0,
            limits: limits.build(),
        };
        let mut store = Store::new(self.module.engine(), visit);
        store.limiter(|visit| &mut visit.limits);
        let ending = store.set_fuel(FUEL).and_then(|()| {
            let instance = self.linker.instantiate_and_start(&mut store, &self.module)?;
            instance.get_typed_func::<(i32, i32), i32>(&store, "main")?.call(&mut store, (0, 0))
        });
        let mut attempt = store.into_data().attempt;
        attempt.fail(match ending.err().and_then(|error| error.as_trap_code()) {
            Some(TrapCode::OutOfFuel) => Fault::NeverEnded,
            // Rust's own stack grows down, and out of the memory.
            Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds) => Fault::StackOverflow,
            _ => Fault::Exited,
        });
        Ok(attempt)
    }
}

fn memory(caller: &Caller<Visit>) -> Result<Memory, TrapCode> {
    caller.get_export("memory").and_then(Extern::into_memory).ok_or(TrapCode::MemoryOutOfBounds)
}

fn read(mut caller: Caller<Visit>, at: u32, _room: u32) -> Result<u32, Error> {
    // Only once, so that the sketch cannot ask for the password.
    let visit = caller.data();
    let request = if visit.fuel_used == 0 { visit.request.to_line() } else { String::new() };
    memory(&caller)?.write(&mut caller, at as usize, request.as_bytes())?;
    Ok(request.len() as u32)
}

fn write(mut caller: Caller<Visit>, at: u32, length: u32) -> Result<(), Error> {
    let fuel = caller.get_fuel()?.checked_sub(1000 + 20 * u64::from(length));
    let mut fuel = fuel.ok_or(TrapCode::OutOfFuel)?;
    let (bytes, visit) = memory(&caller)?.data_and_store_mut(&mut caller);
    let bytes = bytes.get(at as usize..).and_then(|rest| rest.get(..length as usize));
    for &byte in bytes.ok_or(TrapCode::MemoryOutOfBounds)? {
        visit.line.push(byte);
        if byte == b'\n' || visit.line.len() == MAX_LINE_BYTES {
            let line = std::mem::take(&mut visit.line);
            if visit.attempt.hear(&visit.request, &String::from_utf8_lossy(&line)) {
                (visit.fuel_used, fuel) = (visit.fuel_used + FUEL - fuel, FUEL);
            }
        }
    }
    if visit.fuel_used > STEP_FUEL {
        visit.attempt.fail(Fault::TooSlow);
        return Err(Error::i32_exit(0));
    }
    caller.set_fuel(fuel)
}
