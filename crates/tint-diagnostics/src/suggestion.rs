//! "Did you mean".

use crate::Diagnostic;

impl Diagnostic {
    /// Adds a "did you mean" note, if one of `candidates` is close to `name`.
    #[must_use]
    pub fn with_suggestion<'a>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        match nearest(name, candidates) {
            Some(candidate) => self.with_note(format!("did you mean `{candidate}`?")),
            None => self,
        }
    }

    /// Adds a "did you mean" note, or else one that lists `choices` if they are few.
    #[must_use]
    pub fn with_choices(self, name: &str, choices: &[impl AsRef<str>]) -> Self {
        const MOST_LISTED: usize = 8;
        let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
        match nearest(name, choices.iter().copied()) {
            Some(choice) => self.with_note(format!("did you mean `{choice}`?")),
            None if choices.is_empty() || choices.len() > MOST_LISTED => self,
            None => self.with_note(format!("the choices are `{}`", choices.join("`, `"))),
        }
    }
}

fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing names costs the product of their lengths.
    const LONGEST_COMPARED: usize = 64;
    let allowed = name.len() / 3;
    let lowercase = name.to_ascii_lowercase();
    candidates
        .into_iter()
        .filter(|other| *other != name && other.len() <= LONGEST_COMPARED)
        .filter(|other| other.len().abs_diff(name.len()) <= allowed)
        .map(|other| (strsim::osa_distance(&lowercase, &other.to_ascii_lowercase()), other))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, other)| other)
}
