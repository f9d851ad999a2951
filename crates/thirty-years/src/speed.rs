//! Turns a rule that is written as a function into a table.

/// Works out a value for each of `words` at compile time, as an array in the same order.
macro_rules! tabulate {
    ($word:ident in $words:path => $value:expr) => {{
        let $word = $words[0];
        let (mut table, mut index) = ([$value; $words.len()], 1);
        while index < table.len() {
            let $word = $words[index];
            table[index] = $value;
            index += 1;
        }
        table
    }};
}
pub(crate) use tabulate;
