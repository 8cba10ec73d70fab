//! Speaks the outside suites' consumer protocol: for each line of JSON that names a shader, it
//! checks or runs that, and answers with one line.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use tint_metal::{Data, Dispatch, Reflection, Rig};

#[derive(Deserialize)]
struct Request {
    shader: PathBuf,
    entry: String,
    reflection: PathBuf,
    workgroups: Option<[u32; 3]>,
    #[serde(default)]
    buffers: Vec<Buffer>,
}

#[derive(Deserialize)]
struct Buffer {
    group: u32,
    binding: u32,
    words: Vec<u32>,
}

/// What `--reflect` writes.
#[derive(Deserialize)]
struct ReflectionFile {
    modules: [ReflectedModule; 1],
}

#[derive(Deserialize)]
struct ReflectedModule {
    outputs: Vec<Reflection>,
}

fn main() -> Result<()> {
    let rig = Rig::new()?;
    for line in io::stdin().lines() {
        let answer = answer(&rig, &line?);
        println!("{}", answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") })));
    }
    Ok(())
}

fn answer(rig: &Rig, line: &str) -> Result<Value> {
    let request: Request = serde_json::from_str(line)?;
    let source = fs::read_to_string(&request.shader)?;
    let file: ReflectionFile = serde_json::from_slice(&fs::read(&request.reflection)?)?;
    let mut outputs = file.modules[0].outputs.iter();
    let reflection = outputs.find(|output| output.entry_point_name == request.entry);
    let reflection = reflection.context("the reflection has no such entry point")?;
    let Some(groups) = request.workgroups else {
        rig.check(&source, reflection.version()?, &request.entry)?;
        return Ok(json!({}));
    };

    let key = |buffer: &Buffer| Data::Buffer(buffer.group, buffer.binding);
    let mut contents = request.buffers.iter().map(|it| (key(it), it.words.clone())).collect();
    reflection.run(rig, &source, Dispatch { groups, ..Default::default() }, &mut contents)?;
    let buffers: Vec<_> = request.buffers.iter().map(|it| &contents[&key(it)]).collect();
    Ok(json!({ "buffers": buffers }))
}
