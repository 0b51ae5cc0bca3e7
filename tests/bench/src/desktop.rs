//! Runs a program in a window of its own X server, and watches it from outside through `/proc`.

use crate::project::{Outcome, run, scratch};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// A process that ends when this is dropped.
pub struct Owned(pub Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// What all the threads of a process have used. One that is running is counted late.
pub fn cpu_millis(process: u32) -> Outcome<f64> {
    let mut total = 0.0;
    for thread in fs::read_dir(format!("/proc/{process}/task"))? {
        let text = fs::read_to_string(thread?.path().join("schedstat"))?;
        total += text.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e6;
    }
    Ok(total)
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub flags: &'a str,
    /// Mesa takes each frame and drops it. There is no graphics card here, and painting the
    /// pixels in software would cost more than all that the game does.
    pub no_pixels: bool,
    /// The file of unfinished games.
    pub games: Option<&'a str>,
}

pub struct Window {
    program: Owned,
    display: String,
    _server: Owned,
}

impl Window {
    /// Every window gets the size of a school laptop's screen.
    pub fn open(program: &Path, options: Options) -> Outcome<Window> {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]);
        let server = server.stdout(Stdio::piped()).spawn();
        let mut server = Owned(server.map_err(|error| format!("cannot run Xvfb: {error}"))?);
        let mut display = ":".to_string();
        BufReader::new(server.0.stdout.take().ok_or("no pipe")?).read_line(&mut display)?;
        let display = display.trim().to_string();

        let data = scratch("data");
        let _ = fs::remove_dir_all(&data);
        fs::create_dir_all(data.join("minesweeper"))?;
        if let Some(games) = options.games {
            fs::write(data.join("minesweeper/games-4.txt"), games)?;
        }
        let mut command = Command::new(program);
        command.args(options.flags.split_whitespace()).env("DISPLAY", &display);
        command.env("XDG_DATA_HOME", data).env("GALLIUM_NOOP", options.no_pixels.to_string());
        command.env("MESA_SHADER_CACHE_DIR", scratch("shaders"));
        command.env("GALLIUM_THREAD", "0"); // With it, Mesa's driver that drops frames crashes.
        let window = Window { program: Owned(command.spawn()?), display, _server: server };
        let find = "search --sync --onlyvisible --name Minesweeper";
        window.send(&format!("{find} windowmove 0 0 windowsize 1366 768 windowfocus"))?;
        std::thread::sleep(Duration::from_secs(2));
        Ok(window)
    }

    /// Real input, in the words of xdotool.
    pub fn send(&self, words: &str) -> Outcome {
        let mut command = Command::new("timeout");
        command.args(["60", "xdotool"]).args(words.split(' ')).env("DISPLAY", &self.display);
        run(&mut command).map(drop)
    }

    pub fn cpu(&self) -> Outcome<f64> {
        cpu_millis(self.program.0.id())
    }

    /// The milliseconds of CPU from an input until the program sleeps again.
    pub fn cost_of(&self, words: &str) -> Outcome<f64> {
        let before = self.cpu()?;
        self.send(words)?;
        loop {
            let used = self.cpu()?;
            std::thread::sleep(Duration::from_millis(100));
            if self.cpu()? == used {
                return if used > before { Ok(used - before) } else { Err("the game is gone")? };
            }
        }
    }

    /// The most memory that has been resident, in MB.
    pub fn peak_memory(&self) -> Outcome<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(line.unwrap_or_default().trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}
