//! The game. Times are JavaScript's: milliseconds since 1970.

use benares::Options;
use benares_game::{
    Question, Series, Session, clock_text, id_of_puzzle, precise_clock_text, puzzle_of_id,
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::storage::Store;

/// What a search may hold, which a phone can spare too.
const SEARCH_BYTES: u64 = 384 << 20;

#[wasm_bindgen]
pub struct Game(Session<Store>);

#[wasm_bindgen]
impl Game {
    /// With no ID, it goes on from the bookmark's game, or else from the one that was played last.
    #[wasm_bindgen(constructor)]
    pub fn new(
        store: Store,
        id: Option<String>,
        now: f64,
        seed: u64,
        bookmark: Option<String>,
    ) -> Result<Game, JsError> {
        let puzzle = id.as_deref().map(puzzle_of_id).transpose()?;
        Ok(Game(Session::reopen(store, puzzle, &bookmark.unwrap_or_default(), now as u64, seed)?))
    }

    /// `address` is what follows the `#`, with its percent escapes decoded.
    #[wasm_bindgen(js_name = ofSeries)]
    pub fn of_series(store: Store, address: &str, now: f64, seed: u64) -> Result<Game, JsError> {
        Ok(Game(Session::of_series(store, Series::from_link(address)?, now as u64, seed)))
    }

    /// What the constructor needs to bring back this tab's own games.
    pub fn bookmark(&self) -> String {
        self.0.bookmark()
    }

    #[wasm_bindgen(js_name = switchTo)]
    pub fn switch_to(&mut self, id: &str, now: f64) -> Result<(), JsError> {
        Ok(self.0.switch_to(puzzle_of_id(id)?, now as u64)?)
    }

    pub fn act(&mut self, action: &str, now: f64) -> Result<(), JsError> {
        self.0.act(serde_json::from_str(action)?, now as u64);
        Ok(())
    }

    pub fn tick(&mut self, now: f64) {
        self.0.tick(now as u64);
    }

    #[wasm_bindgen(js_name = nextTick)]
    pub fn next_tick(&self) -> Option<f64> {
        self.0.next_tick().map(|time| time as f64)
    }

    pub fn pause(&mut self, now: f64) {
        self.0.pause(now as u64);
    }

    pub fn resume(&mut self, now: f64) {
        self.0.resume(now as u64);
    }

    pub fn view(&self, now: f64) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.view(now as u64))?)
    }

    /// What to hand to `search`.
    pub fn question(&self) -> Result<Option<String>, JsError> {
        Ok(self.0.question().map(serde_json::to_string).transpose()?)
    }

    /// Takes what `search` gave, or nothing if it could not be run.
    pub fn answer(&mut self, answer: Option<String>, now: f64) -> Result<(), JsError> {
        let answer = answer.as_deref().map(serde_json::from_str).transpose()?;
        if let Some(answer) = answer.or_else(|| self.0.question().map(Question::give_up)) {
            self.0.answer(answer, now as u64);
        }
        Ok(())
    }

    pub fn score(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.game().score(self.least()))?)
    }

    pub fn csv(&self) -> String {
        self.0.game().to_csv(self.least())
    }

    pub fn save(&self) -> String {
        self.0.game().to_save()
    }

    /// Each game ID with its best results.
    pub fn records(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.records().list())?)
    }

    pub fn games(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.saved_games())?)
    }

    #[wasm_bindgen(js_name = openSaved)]
    pub fn open_saved(&mut self, name: &str, now: f64) -> Result<(), JsError> {
        Ok(self.0.open_saved(name, now as u64)?)
    }

    #[wasm_bindgen(js_name = savedText)]
    pub fn saved_text(&mut self, name: &str) -> Result<String, JsError> {
        Ok(self.0.saved_game(name)?.to_save())
    }

    #[wasm_bindgen(js_name = deleteSaved)]
    pub fn delete_saved(&mut self, name: &str, now: f64) -> Result<(), JsError> {
        Ok(self.0.delete_saved(name, now as u64)?)
    }

    #[wasm_bindgen(js_name = seriesFile)]
    pub fn series_file(&mut self) -> String {
        self.0.series_download().unwrap_or_default().0
    }

    #[wasm_bindgen(js_name = seriesFileName)]
    pub fn series_file_name(&mut self) -> String {
        self.0.series_download().unwrap_or_default().1
    }

    fn least(&self) -> Option<u64> {
        self.0.view(0).least.moves()
    }
}

/// Answers a game's question, which may take long.
#[wasm_bindgen]
pub fn search(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    let answer = question.answer(&Options::new().memory(SEARCH_BYTES));
    Ok(serde_json::to_string(&answer.unwrap_or_else(|| question.give_up()))?)
}

/// A saved game, one step at a time.
#[wasm_bindgen]
pub struct Replay(benares_game::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(save: &str) -> Result<Replay, JsError> {
        Ok(Replay(benares_game::Replay::new(benares_game::Game::from_save(save)?)))
    }

    #[wasm_bindgen(getter)]
    pub fn id(&self) -> String {
        id_of_puzzle(self.0.game().puzzle())
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.steps()
    }

    pub fn at(&mut self, steps: usize) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.at(steps))?)
    }
}

/// The participant's code and the number of trials in a link.
#[wasm_bindgen(js_name = seriesOf)]
pub fn series_of(address: &str) -> Result<String, JsError> {
    let series = Series::from_link(address)?;
    let (participant, trials) =
        (serde_json::to_string(&series.participant())?, series.tasks().len());
    Ok(format!(r#"{{"participant":{participant},"trials":{trials}}}"#))
}

/// `1:05`, or with `tenths`, `1:05.3`.
#[wasm_bindgen]
pub fn clock(ms: f64, tenths: bool) -> String {
    if tenths { precise_clock_text(ms as u64) } else { clock_text(ms as u64) }
}
