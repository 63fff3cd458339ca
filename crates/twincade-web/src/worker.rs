//! A worker's end of a job, which `page/worker.js` drives.

use session::{Answers, Job};
use twenty48_ai::coach::Judges;
use twenty48_ai::{Cancel, Model, Strength};
use wasm_bindgen::prelude::*;

/// A browser searches at half a desktop's speed and a phone slower still, yet a hint must be prompt.
const HINT_STRENGTH: Strength = Strength::Fast;

/// Starts a worker's jobs.
#[wasm_bindgen]
#[derive(Default)]
pub struct JobRunner {
    model: Option<Model>,
    judges: Option<Judges>,
}

/// A job that has been begun.
#[wasm_bindgen]
pub struct RunningJob(Answers);

#[wasm_bindgen]
impl JobRunner {
    /// A runner that has no model yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Unpacks the model's file.
    #[wasm_bindgen(js_name = loadModel)]
    pub fn load_model(&mut self, file: &[u8]) -> Result<(), JsError> {
        self.model = Some(Model::from_bytes(file)?);
        Ok(())
    }

    /// Unpacks the file of the coach's judges.
    #[wasm_bindgen(js_name = loadJudges)]
    pub fn load_judges(&mut self, file: &[u8]) -> Result<(), JsError> {
        self.judges = Some(Judges::from_bytes(file)?);
        Ok(())
    }

    /// Begins the job in `json`.
    pub fn start(&self, json: &[u8]) -> Result<RunningJob, JsError> {
        let job: Job = serde_json::from_slice(json)?;
        let model = match &self.model {
            Some(model) => model.clone(),
            None if job.needs_model() => return Err(JsError::new("the job needs the model")),
            // It is never looked at, and so never unpacked.
            None => Model::tiny(),
        };
        // They come with the model, and are asked only where it is.
        let judges = self.judges.clone().unwrap_or_else(Judges::untrained);
        Ok(RunningJob(job.answers_hinting_at(HINT_STRENGTH, &model, &judges, Cancel::new())))
    }
}

#[wasm_bindgen]
impl RunningJob {
    /// Works out the next answer as JSON, or none once the job has ended.
    #[wasm_bindgen(js_name = nextAnswer)]
    pub fn next_answer(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.next().as_ref().map(serde_json::to_vec).transpose()?)
    }
}
