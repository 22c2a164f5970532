//! Prometheus metrics, on an address of their own and only if one is given.

use std::time::Duration;

use anyhow::Result;
use axum::{Router, routing::get};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder};
use tokio::net::TcpListener;

const SECONDS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

pub fn serve(listener: TcpListener) -> Result<()> {
    let recorder = PrometheusBuilder::new()
        .set_buckets_for_metric(Matcher::Suffix("_seconds".into()), &SECONDS)?
        .install_recorder()?;
    // An alert on a counter needs it to be there before it first rises.
    for counter in ["zen2play_failed_commits_total", "zen2play_outages_total"] {
        metrics::counter!(counter).absolute(0);
    }
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            upkeep.run_upkeep();
        }
    });
    let router = Router::new().route("/metrics", get(async move || recorder.render()));
    tokio::spawn(axum::serve(listener, router).into_future());
    Ok(())
}
