#[cfg(feature = "csr")]
mod catalogues;
#[cfg(feature = "ssr")]
mod pages;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(feature = "csr")]
    catalogues::generate()?;
    #[cfg(feature = "ssr")]
    pages::embed()?;
    Ok(())
}
