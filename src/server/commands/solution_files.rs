//! The solved games that this server has found.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use rules::Variant;
use solution::{Solution, VARIANTS};

use super::background::Background;

const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Solutions {
    folder: Option<PathBuf>,
    found: [OnceLock<Arc<Solution>>; VARIANTS.len()],
    pub(super) background: Background,
}

impl Solutions {
    pub fn within(folder: Option<PathBuf>) -> Solutions {
        Solutions { folder, found: Default::default(), background: Background::new(LONGEST_WAIT) }
    }

    /// It looks again each time, since a solution may be completed while the server runs.
    pub(super) fn find(&self, variant: Variant) -> Option<Arc<Solution>> {
        let found = &self.found[VARIANTS.iter().position(|&each| each == variant)?];
        if found.get().is_none() {
            _ = found.set(Arc::new(Solution::find(self.folder.as_ref()?, variant)?));
        }
        found.get().cloned()
    }
}
