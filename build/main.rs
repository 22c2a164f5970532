#[cfg(feature = "csr")]
mod catalogues;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(feature = "csr")]
    catalogues::check_and_generate()?;
    #[cfg(feature = "ssr")]
    {
        // The server's tests need no pages.
        std::fs::create_dir_all("dist")?;
        memory_serve::load_directory("dist");
    }
    Ok(())
}
