//! The text of a page or of a text entry, as a browser would show it but with its indentation.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::LazyLock;

use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use regex::{Captures, Regex};

use crate::model::pattern;

pub fn text_of(html: &str) -> String {
    let input = BufferQueue::default();
    input.push_back(escape_code(html).as_ref().into());
    let tokenizer = Tokenizer::new(Sink::default(), Default::default());
    _ = tokenizer.feed(&input);
    tokenizer.end();
    let mut page = tokenizer.sink.0.take();
    page.flush();
    let text = (page.text.replace(['\u{a0}', '\u{2002}', '\u{2003}', '\u{202f}', '\u{3000}'], " "))
        .replace(['\u{200b}', '\u{feff}', '\r'], "");
    text.trim_start_matches('\n').lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Some editors leave `List<Integer>`, `i<n` and `a&&not` unescaped, and a browser would swallow them.
fn escape_code(html: &str) -> Cow<'_, str> {
    static MARKUP_OR_NOT: LazyLock<Regex> = LazyLock::new(|| {
        let names = "html|head|title|style|link|body|meta|p|div|br|hr|pre|code|span|font|a|b|i|u|em|strong|sub|sup|tt\
                     |img|ul|ol|li|h[1-6]|blockquote|table|thead|tbody|tr|td|th|col|colgroup|o:p|BR|PRE|DIV";
        let attributes = r#"(?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[\w#%]+))*"#;
        pattern(&format!(r"<!|</?(?:{names}){attributes}\s*/?>|&#?\w+;|([<&])"))
    });
    MARKUP_OR_NOT.replace_all(html, |found: &Captures<'_>| match found.get(1) {
        Some(bare) => html_escape::encode_text(bare.as_str()).into_owned(),
        None => found[0].to_owned(),
    })
}

#[derive(Default)]
struct Sink(RefCell<HtmlText>);

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut page = self.0.borrow_mut();
        match token {
            Token::CharacterTokens(text) if !page.is_unseen => page.since_tag += &text,
            Token::TagToken(tag) => page.meet(&tag),
            _ => {}
        }
        TokenSinkResult::Continue
    }
}

#[derive(Default)]
struct HtmlText {
    text: String,
    since_tag: String,
    in_pre: bool,
    is_unseen: bool,
}

impl HtmlText {
    fn meet(&mut self, tag: &Tag) {
        self.flush();
        let opens = tag.kind == TagKind::StartTag;
        let text = &mut self.text;
        match &*tag.name {
            "br" => text.push('\n'),
            "title" | "style" => self.is_unseen = opens,
            "td" | "th" if !opens => {
                text.truncate(text.trim_end_matches('\n').len());
                *text += " | ";
            }
            "p" | "div" if text.ends_with(" | ") => {}
            "p" | "div" | "pre" | "li" | "tr" | "table" | "h1" | "h2" | "h3" if !text.ends_with('\n') => {
                text.push('\n');
            }
            _ => {}
        }
        if &*tag.name == "pre" {
            self.in_pre = opens;
        }
    }

    fn flush(&mut self) {
        let between = std::mem::take(&mut self.since_tag);
        // Line ends between tags only lay the HTML out.
        let is_layout = !self.in_pre && between.contains('\n') && between.trim_ascii().is_empty();
        if !is_layout {
            let follows_break = !self.in_pre && self.text.ends_with('\n');
            self.text += between.strip_prefix('\n').filter(|_| follows_break).unwrap_or(&between);
        }
    }
}
