//! Dawn, run by Node.js from the npm package `webgpu`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};

pub struct Dawn {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Dawn {
    pub fn start() -> Result<Dawn> {
        let mut process = Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/verdicts.mjs"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("starting Node.js")?;
        let answers = BufReader::new(process.stdout.take().context("a piped output")?).lines();
        Ok(Dawn { process, answers })
    }

    /// Why `createShaderModule` refuses `source`, if it does.
    pub fn refusal(&mut self, source: &str) -> Result<Option<String>> {
        let input = self.process.stdin.as_mut().context("a piped input")?;
        writeln!(input, "{}", serde_json::to_string(source)?)?;
        loop {
            let line =
                self.answers.next().with_context(|| format!("Dawn stopped on:\n{source}"))?;
            if let Some(verdict) = line?.strip_prefix("verdict ") {
                return Ok(serde_json::from_str(verdict)?);
            }
        }
    }
}

impl Drop for Dawn {
    fn drop(&mut self) {
        // Waiting closes its input, at the end of which it exits.
        self.process.wait().ok();
    }
}
