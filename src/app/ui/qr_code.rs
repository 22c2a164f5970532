use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The empty border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrCode(link: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium).ok()?;
    let cells = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = cells.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label=t!(qr_code)>
            <path d=path />
        </svg>
    })
}
