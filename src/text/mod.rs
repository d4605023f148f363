//! Text at the program's edges: decoding files as people save them, writing them whole, and
//! showing it safely.

mod decode;
mod show;
mod walk;
mod write;

pub use decode::{
    MAX_ANSWER_BYTES, MAX_FILE_BYTES, decode, input_name, plain_input, read_answer, read_file,
    read_input, read_text,
};
pub use show::{
    bytes, clipped, count, duration, excerpt, padded, plural, printable, printable_line, shell_word,
};
pub use walk::files_under;
pub use write::{File, temporary_file, write_files};
