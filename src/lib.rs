pub mod api;
#[cfg(feature = "csr")]
pub mod app;
pub mod play;
#[cfg(feature = "ssr")]
pub mod server;
