#[cfg(feature = "csr")]
pub mod app;
pub mod calls;
pub mod play;
#[cfg(feature = "ssr")]
pub mod server;
pub mod wire;
