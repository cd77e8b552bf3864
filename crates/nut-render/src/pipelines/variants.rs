/// A shader without the lines that end in `// when NAME`, for each name that it has not.
pub(crate) fn lines_for(source: &str, has: impl Fn(&str) -> bool) -> String {
    let is_wanted = |line: &&str| {
        let condition = line.split_once(" // when ");
        condition.is_none_or(|(_, feature)| has(feature.trim_end()))
    };
    source.split_inclusive('\n').filter(is_wanted).collect()
}
