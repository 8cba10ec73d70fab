//! Legal, distinct names. Nothing is ever shadowed, so an expression means the same anywhere.

use smallvec::SmallVec;
use tint_ir::{EntityRef, Symbol, Symbols};

/// Which names a language takes, of those made of ASCII letters, digits and single underscores.
#[derive(Clone, Copy, Debug)]
pub struct NameRules {
    /// Whether a shader cannot declare a name, or would hide something that generated code uses.
    pub is_reserved: fn(&str) -> bool,
    /// No name may start with one of these and an underscore.
    pub reserved_stems: &'static [&'static str],
}

/// WebGL allows 1,024 characters, and some drivers far fewer.
const MAX_LENGTH: usize = 120;

/// A name in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    /// This text.
    Text(Symbol),
    /// `_1`, `_2` and so on, for what the source does not name.
    Numbered(u32),
}

impl Name {
    /// What stands for a name until it is given.
    pub const UNNAMED: Name = Name::Numbered(0);
}

/// Hands out names.
pub struct Names {
    rules: NameRules,
    symbols: Symbols,
    states: States,
    /// The local names in scope, each with the source name that it was made from.
    locals: SmallVec<[(Symbol, Symbol); 16]>,
    numbered: u32,
    short: Option<ShortNames>,
    scratch: String,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// What stands for this symbol in the output: itself, if it is legal.
    legal: Option<Symbol>,
    /// The suffix that the last name made from this one took.
    suffix: u32,
    is_taken: bool,
}

/// A [`State`] for each symbol, in pages that are made on first use. A pipeline shares the symbols
/// of a module that may be far larger than itself.
#[derive(Default)]
struct States {
    /// Where each page ends in `pages`, or zero.
    ends: SmallVec<[u32; 32]>,
    pages: Vec<State>,
}

impl States {
    const PAGE: usize = 64;

    #[inline(always)]
    fn of(&mut self, symbol: Symbol) -> &mut State {
        let page = symbol.index() / Self::PAGE;
        let end = match self.ends.get(page) {
            None | Some(0) => self.add_page(page),
            Some(&end) => end as usize,
        };
        &mut self.pages[end - Self::PAGE + symbol.index() % Self::PAGE]
    }

    #[inline(never)]
    fn add_page(&mut self, page: usize) -> usize {
        self.ends.resize(self.ends.len().max(page + 1), 0);
        self.pages.resize(self.pages.len() + Self::PAGE, State::default());
        self.ends[page] = self.pages.len() as u32;
        self.pages.len()
    }
}

/// The next short name of each kind. Locals start in lower case, and globals in upper case.
#[derive(Clone, Copy, Default)]
struct ShortNames {
    local: usize,
    global: usize,
    member: usize,
}

/// The names that were in scope at some point.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    locals: usize,
    next_short: usize,
}

impl Names {
    pub(crate) fn new(symbols: Symbols, rules: NameRules, rename_all: bool) -> Names {
        let states = States::default();
        let short = rename_all.then(ShortNames::default);
        Names {
            rules,
            symbols,
            states,
            locals: SmallVec::new(),
            numbered: 0,
            short,
            scratch: String::new(),
        }
    }

    /// A name that is in scope from here to the end of the shader.
    pub fn global(&mut self, source: Symbol) -> Name {
        let base = match &mut self.short {
            Some(short) => self.rules.short_name(&mut self.symbols, &mut short.global, b'A'),
            None => self.legal(source),
        };
        Name::Text(self.take(base))
    }

    /// A global name that stays as near to `source` as is legal, even if all others are shortened.
    pub fn kept(&mut self, source: Symbol) -> Name {
        let short = self.short.take();
        let name = self.global(source);
        self.short = short;
        if self.short.is_some() {
            self.states.of(source).legal = None;
        }
        name
    }

    /// A global name made from text of the compiler's own.
    pub fn generated(&mut self, text: &str) -> Name {
        let source = self.symbols.intern(text);
        self.global(source)
    }

    /// A global name that ends in `suffix`, such as one that must differ between stages.
    pub fn suffixed(&mut self, source: Symbol, suffix: &str) -> Name {
        let base = match &mut self.short {
            Some(short) => self.rules.short_name(&mut self.symbols, &mut short.global, b'A'),
            None => self.legal(source),
        };
        let mut symbol = self.extended(base, &[suffix]);
        loop {
            symbol = if self.short.is_some() { symbol } else { self.legal(symbol) };
            if !std::mem::replace(&mut self.states.of(symbol).is_taken, true) {
                return Name::Text(symbol);
            }
            let number = self.next_suffix(base);
            symbol = self.extended(base, &["_", itoa::Buffer::new().format(number), suffix]);
        }
    }

    /// Exactly `text`, as the language, the host or another stage knows it. These are claimed before all others.
    pub fn exact(&mut self, text: &str) -> Name {
        let symbol = self.symbols.intern(text);
        self.states.of(symbol).is_taken = true;
        Name::Text(symbol)
    }

    /// Whether something in scope has the text of `symbol` for its name.
    pub fn is_taken(&mut self, symbol: Symbol) -> bool {
        self.states.of(symbol).is_taken
    }

    /// The name of a struct member: the same for the same symbol, and distinct for distinct ones.
    #[inline]
    pub fn member(&mut self, source: Symbol) -> Name {
        Name::Text(self.legal(source))
    }

    /// A name that is in scope until the current block ends.
    #[inline]
    pub fn local(&mut self, source: Option<Symbol>) -> Name {
        let base = match (&mut self.short, source) {
            (Some(short), _) => self.rules.short_name(&mut self.symbols, &mut short.local, b'a'),
            (None, Some(source)) => self.legal(source),
            (None, None) => {
                self.numbered += 1;
                return Name::Numbered(self.numbered);
            }
        };
        let name = self.take(base);
        self.locals.push((name, base));
        Name::Text(name)
    }

    /// A local name made from text of the compiler's own.
    pub fn generated_local(&mut self, text: &str) -> Name {
        let source = self.symbols.intern(text);
        self.local(Some(source))
    }

    pub(crate) fn enter_function(&mut self) -> Scope {
        self.numbered = 0;
        self.enter()
    }

    #[inline]
    pub(crate) fn enter(&self) -> Scope {
        Scope { locals: self.locals.len(), next_short: self.short.map_or(0, |short| short.local) }
    }

    /// Frees the local names that were given since `scope`.
    #[inline]
    pub(crate) fn leave(&mut self, scope: Scope) {
        for (name, base) in self.locals.drain(scope.locals..) {
            self.states.of(name).is_taken = false;
            if name != base {
                self.states.of(base).suffix -= 1;
            }
        }
        if let Some(short) = &mut self.short {
            short.local = scope.next_short;
        }
    }

    /// The text of a symbol of the source.
    pub fn source(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol]
    }

    /// The text of `name`.
    pub fn text(&self, name: Name) -> String {
        match name {
            Name::Text(symbol) => self.symbols[symbol].to_owned(),
            Name::Numbered(number) => format!("_{number}"),
        }
    }

    /// Appends the text of `name` to `out`.
    #[inline]
    pub fn write(&self, name: Name, out: &mut String) {
        match name {
            Name::Text(symbol) => out.push_str(&self.symbols[symbol]),
            Name::Numbered(number) => {
                out.push('_');
                out.push_str(itoa::Buffer::new().format(number));
            }
        }
    }

    /// Takes `base` if it is free, and otherwise `base_1`, `base_2` and so on.
    #[inline]
    fn take(&mut self, base: Symbol) -> Symbol {
        let mut name = base;
        while std::mem::replace(&mut self.states.of(name).is_taken, true) {
            name = self.with_next_suffix(base);
        }
        name
    }

    fn next_suffix(&mut self, base: Symbol) -> u32 {
        let state = self.states.of(base);
        state.suffix += 1;
        state.suffix
    }

    fn with_next_suffix(&mut self, base: Symbol) -> Symbol {
        let suffix = self.next_suffix(base);
        let stem = self.symbols[base].trim_end_matches('_');
        // `gl_1` would be reserved.
        let joint = if self.rules.reserved_stems.contains(&stem) { "" } else { "_" };
        self.extended(base, &[joint, itoa::Buffer::new().format(suffix)])
    }

    /// `base` with `parts` in place of its trailing underscores.
    fn extended(&mut self, base: Symbol, parts: &[&str]) -> Symbol {
        self.scratch.clear();
        self.scratch.reserve(MAX_LENGTH);
        self.scratch.push_str(self.symbols[base].trim_end_matches('_'));
        self.scratch.extend(parts.iter().copied());
        self.symbols.intern(&self.scratch)
    }

    #[inline]
    fn legal(&mut self, source: Symbol) -> Symbol {
        self.states.of(source).legal.unwrap_or_else(|| {
            let legal = self.legalize(source);
            self.states.of(source).legal = Some(legal);
            legal
        })
    }

    /// `source` if the language takes it, and otherwise a symbol that stands for nothing else.
    fn legalize(&mut self, source: Symbol) -> Symbol {
        if let Some(short) = &mut self.short {
            return self.rules.short_name(&mut self.symbols, &mut short.member, b'a');
        }
        let text = &self.symbols[source];
        if self.rules.is_legal(text) {
            return source;
        }
        let known = self.symbols.count();
        let mended = self.rules.mend(text);
        let base = self.symbols.intern(&mended);
        let mut legal = base;
        while legal.index() < known {
            legal = self.with_next_suffix(base);
        }
        legal
    }
}

impl NameRules {
    fn is_legal(&self, text: &str) -> bool {
        is_plain_word(text)
            && text.len() <= MAX_LENGTH
            && !self.needs_prefix(text)
            && !(self.is_reserved)(text)
    }

    /// Whether `text` starts as no name may, or could be taken for a [`Name::Numbered`].
    fn needs_prefix(&self, text: &str) -> bool {
        let has_stem =
            |stem: &str| text.as_bytes().get(stem.len()) == Some(&b'_') && text.starts_with(stem);
        match text.as_bytes() {
            [] | [b'0'..=b'9', ..] => true,
            [b'_', rest @ ..] if rest.iter().all(|&it| it.is_ascii_digit() || it == b'_') => true,
            _ => self.reserved_stems.iter().copied().any(has_stem),
        }
    }

    /// The nearest legal name.
    #[cold]
    fn mend(&self, text: &str) -> String {
        let mut mended = String::with_capacity(MAX_LENGTH);
        for letter in text.chars().take(MAX_LENGTH - 20) {
            if letter.is_ascii_alphanumeric() {
                mended.push(letter);
            } else if !mended.ends_with('_') {
                mended.push('_');
            }
        }
        if self.needs_prefix(&mended) {
            let starts_with_letter = mended.starts_with(|first: char| first.is_ascii_alphabetic());
            mended.insert_str(0, if starts_with_letter { "v_" } else { "v" });
        }
        if (self.is_reserved)(&mended) && !mended.ends_with('_') {
            mended.push('_');
        }
        mended
    }

    /// The next name in the order `a`, `b`, ..., `z`, `aa`, `ba`, ...
    fn short_name(&self, symbols: &mut Symbols, counter: &mut usize, first: u8) -> Symbol {
        const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        loop {
            let mut text = String::from(char::from(first + (*counter % 26) as u8));
            let mut rest = *counter / 26;
            *counter += 1;
            while let Some(digits) = rest.checked_sub(1) {
                text.push(char::from(LETTERS[digits % LETTERS.len()]));
                rest = digits / LETTERS.len();
            }
            if !(self.is_reserved)(&text) {
                return symbols.intern(&text);
            }
        }
    }
}

/// Whether `text` is only ASCII letters, digits and underscores, and no two underscores in a row.
fn is_plain_word(text: &str) -> bool {
    const UNDERSCORE: u8 = 1;
    const OTHER: u8 = 2;
    static KINDS: [u8; 256] = {
        let (mut kinds, mut byte) = ([OTHER; 256], 0_u8);
        while byte.is_ascii() {
            if byte.is_ascii_alphanumeric() {
                kinds[byte as usize] = 0;
            }
            byte += 1;
        }
        kinds[b'_' as usize] = UNDERSCORE;
        kinds
    };
    let (mut faults, mut previous) = (0, 0);
    for byte in text.bytes() {
        let kind = KINDS[usize::from(byte)];
        faults |= kind & (previous | OTHER);
        previous = kind;
    }
    faults == 0
}
