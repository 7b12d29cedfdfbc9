//! The game's storage, which the page keeps in the browser.

use benares_game::Storage;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** Named texts. A method that fails throws its cause, as a string. */
export interface Store {
    list(): string[];
    read(name: string): string | null;
    write(name: string, text: string): void;
    remove(name: string): void;
    describe(name: string): string;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Store")]
    pub type Store;

    #[wasm_bindgen(method, catch, js_name = list)]
    fn try_list(this: &Store) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = read)]
    fn try_read(this: &Store, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = write)]
    fn try_write(this: &Store, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = remove)]
    fn try_remove(this: &Store, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = describe)]
    fn place_of(this: &Store, name: &str) -> String;
}

impl Storage for Store {
    fn list(&self) -> Result<Vec<String>, String> {
        self.try_list().map_err(cause)
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.try_read(name).map_err(cause)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.try_write(name, text).map_err(cause)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.try_remove(name).map_err(cause)
    }

    fn describe(&self, name: &str) -> String {
        self.place_of(name)
    }
}

fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}
