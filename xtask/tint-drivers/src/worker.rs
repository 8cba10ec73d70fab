//! A child process that answers each line of JSON with one. A driver that lives in it can be used
//! again and again, and if it crashes or hangs, only the question in hand is lost.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What starts an answer. Drivers print other lines as they please.
const ANSWER: &str = "answer ";
const PATIENCE: Duration = Duration::from_secs(120);

/// The parent's end. The child starts with the first question, and again after a failure.
pub struct Worker {
    command: Command,
    patience: Duration,
    running: Option<Running>,
}

struct Running {
    process: Child,
    answers: Receiver<String>,
}

impl Worker {
    /// One whose process `command` starts.
    pub fn new(command: Command) -> Worker {
        Worker { command, patience: PATIENCE, running: None }
    }

    /// One that may run inside another's process. It gives up first, or else a child of its own that
    /// hangs would be left running.
    pub fn inner(command: Command) -> Worker {
        Worker { patience: PATIENCE / 2, ..Worker::new(command) }
    }

    /// What the child says to `question`.
    pub fn ask<A: DeserializeOwned>(&mut self, question: &impl Serialize) -> Result<A> {
        let mut running = self.running.take().map_or_else(|| self.start(), Ok)?;
        let input = running.process.stdin.as_mut().context("a piped input")?;
        writeln!(input, "{}", serde_json::to_string(question)?)?;
        let answer = match running.answers.recv_timeout(self.patience) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Disconnected) => {
                bail!("a worker ended: {}", running.process.wait()?)
            }
            Err(RecvTimeoutError::Timeout) => {
                running.process.kill()?;
                bail!("a worker gave no answer in {:?}", self.patience)
            }
        };
        self.running = Some(running);
        Ok(serde_json::from_str(&answer)?)
    }

    /// The child's end: answers each question on the standard input.
    pub fn serve<Q: DeserializeOwned, A: Serialize>(mut answer: impl FnMut(Q) -> A) -> Result<()> {
        for line in std::io::stdin().lines() {
            let answer = answer(serde_json::from_str(&line?)?);
            println!("{ANSWER}{}", serde_json::to_string(&answer)?);
        }
        Ok(())
    }

    fn start(&mut self) -> Result<Running> {
        let process = self.command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.with_context(|| format!("starting {:?}", self.command))?;
        let lines = BufReader::new(process.stdout.take().context("a piped output")?).lines();
        let (sender, answers) = channel();
        std::thread::spawn(move || {
            let lines = lines.map_while(Result::ok);
            let mut answers = lines.filter_map(|line| Some(line.strip_prefix(ANSWER)?.to_owned()));
            answers.try_for_each(|answer| sender.send(answer))
        });
        Ok(Running { process, answers })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Waiting closes its input, at the end of which it exits.
        self.process.wait().ok();
    }
}
