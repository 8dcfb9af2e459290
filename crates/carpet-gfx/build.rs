//! Gives the Windows program its icon, and its name and version from `Cargo.toml`.

fn main() {
    println!("cargo::rerun-if-changed=carpet.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon("carpet.ico")
        .set("ProductName", "Carpet");
    // `cargo check` for Windows must work where there is no resource compiler.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the program will have no icon and no version: {error}");
    }
}
