//! A version 2 file that takes no time to make, written from `docs/table-files.md` alone.

/// The body of a small table, whose patterns have five tiles each.
pub const BODY: &[u8] = include_bytes!("../../golden/4x4-v2.table").split_at(4096).1;

pub fn file_of(body: &[u8]) -> Vec<u8> {
    let mut file =
        [b"TILEBASE", &2_u32.to_le_bytes()[..], &(body.len() as u32).to_le_bytes()].concat();
    let header = crc32fast::hash(&file);
    file.extend(header.to_le_bytes());
    for (number, page) in (0..).zip(body.chunks(4096)) {
        let mut hasher = crc32fast::Hasher::new_with_initial(header ^ number);
        hasher.update(page);
        file.extend(hasher.finalize().to_le_bytes());
    }
    file.resize(file.len().next_multiple_of(4096), 0);
    file.extend(body);
    file
}
