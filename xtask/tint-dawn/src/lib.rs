//! Dawn, run by Node.js from the npm package `webgpu`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::{Value, json};

/// Dawn's front end, with every feature allowed.
pub struct Judge(Script);

impl Judge {
    /// Starts Node.js.
    pub fn start() -> Result<Judge> {
        Script::start("verdicts.mjs").map(Judge)
    }

    /// Why `createShaderModule` refuses `source`, if it does.
    pub fn refusal(&mut self, source: &str) -> Result<Option<String>> {
        Ok(serde_json::from_value(self.0.ask(&source.into())?)?)
    }
}

/// Dawn on the system's Vulkan driver.
pub struct Runner(Script);

impl Runner {
    /// Starts Node.js.
    pub fn start() -> Result<Runner> {
        Script::start("run.mjs").map(Runner)
    }

    /// The `words` that one workgroup leaves at binding 0, given `input` at binding 1.
    pub fn run(&mut self, code: &str, input: &[u32], words: usize) -> Result<Vec<u32>> {
        let job = json!({ "code": code, "input": input, "words": words });
        Ok(serde_json::from_value(self.0.ask(&job)?)?)
    }
}

/// A script that answers each line of JSON with one.
struct Script {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Script {
    fn start(name: &str) -> Result<Script> {
        let mut process = Command::new("node")
            .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join(name))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("starting Node.js")?;
        let answers = BufReader::new(process.stdout.take().context("a piped output")?).lines();
        Ok(Script { process, answers })
    }

    fn ask(&mut self, question: &Value) -> Result<Value> {
        writeln!(self.process.stdin.as_mut().context("a piped input")?, "{question}")?;
        loop {
            let line =
                self.answers.next().with_context(|| format!("Dawn stopped on {question}"))?;
            if let Some(answer) = line?.strip_prefix("answer ") {
                return Ok(serde_json::from_str(answer)?);
            }
        }
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        // Waiting closes its input, at the end of which it exits.
        self.process.wait().ok();
    }
}
