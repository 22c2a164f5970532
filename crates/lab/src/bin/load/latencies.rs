use std::{fmt, time::Duration};

pub struct Latencies(Vec<Duration>);

impl FromIterator<Duration> for Latencies {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Latencies {
        let mut times = Vec::from_iter(times);
        times.sort_unstable();
        Latencies(times)
    }
}

impl Latencies {
    pub fn milliseconds(&self, percentile: usize) -> f64 {
        let place = (self.0.len() * percentile).div_ceil(100).saturating_sub(1);
        self.0.get(place).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [median, tail, worst] = [50, 99, 100].map(|percentile| self.milliseconds(percentile));
        write!(f, "{} times, p50 {median:.2} ms, p99 {tail:.2} ms, max {worst:.1} ms", self.0.len())
    }
}
