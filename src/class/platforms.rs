//! What learning platforms add to the files that a class hands in.

/// The receipt that Blackboard writes for each attempt.
pub struct Receipt {
    pub student: String,
    /// What the paths of the attempt's files begin with.
    pub stem: String,
    pub has_files: bool,
}

impl Receipt {
    pub fn read(file: &str, text: &str) -> Option<Self> {
        let stem = file.strip_suffix(".txt").filter(|stem| stem.contains("_attempt_"))?;
        // Its labels are in the course's language, but the name is always first.
        let (_, student) = text.lines().next()?.split_once(':')?;
        let own_name = parts(stem).next_back()?;
        let student = student.trim().rsplit_once(" (").filter(|(_, user)| user.ends_with(')'))?.0;
        Some(Self { student: format!("{student:.100}"), stem: stem.into(), has_files: text.contains(own_name) })
    }
}

pub fn parts(path: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    path.split(['/', '\\'])
}

/// The parts of a path that a platform has named for the sender: it puts their number between underscores.
pub fn senders_parts(path: &str) -> impl Iterator<Item = &str> {
    let is_a_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_platforms = move |part: &str| part.split('_').skip(1).any(|word| is_a_number(word) || word == "attempt");
    // What follows the number is the student's own name for the file.
    parts(path).filter(move |part| is_platforms(part)).map(move |part| {
        let length: usize = part.split('_').take_while(|word| !is_a_number(word)).map(|word| word.len() + 1).sum();
        &part[..length.min(part.len())]
    })
}
