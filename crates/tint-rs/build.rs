//! How the program is linked. The library needs nothing from here.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key, value| std::env::var(key).is_ok_and(|it| it == value);
    let is_linked_to_glibc = is("CARGO_CFG_TARGET_OS", "linux")
        && is("CARGO_CFG_TARGET_ENV", "gnu")
        && !std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if is_linked_to_glibc {
        // At a fixed address its tables need no relocation, which takes longer than a small shader.
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
