//! `cargo xtask regen-expectations [FILTER]`

use std::fs;

use anyhow::{Result, ensure};

fn main() -> Result<()> {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let (mut unchanged, mut changed, mut failed) = (0, 0, 0);
    for case in tint_corpus::cases()?.iter().filter(|case| case.name.contains(&filter)) {
        let path = case.expected_path();
        match (case.snapshot(), fs::read_to_string(&path)) {
            (Ok(new), Ok(old)) if new == old => unchanged += 1,
            (Ok(new), old) => {
                fs::write(&path, new)?;
                let verb = if old.is_ok() { "changed" } else { "created" };
                println!("{verb} {}", tint_corpus::name_of(&path));
                changed += 1;
            }
            (Err(error), _) => {
                eprintln!("{} does not compile:\n{error}\n", case.name);
                failed += 1;
            }
        }
    }
    for orphan in tint_corpus::orphans()? {
        let name = tint_corpus::name_of(&orphan);
        if name.contains(&filter) {
            fs::remove_file(orphan)?;
            println!("removed {name}");
            changed += 1;
        }
    }
    ensure!(unchanged + changed + failed > 0, "no input's path contains `{filter}`");
    println!("{changed} changed, {unchanged} unchanged");
    ensure!(failed == 0, "{failed} failed to compile");
    Ok(())
}
