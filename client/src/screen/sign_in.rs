//! The dialog in which a password is typed. It is kept nowhere else.

use gridhall_protocol::{Credentials, ErrorCode, Password, Refusal, Request, Uuid, text};
use tui_input::Input;

use super::cycle::cycled;
use crate::language::t;

/// What a password is typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SignInKind {
    Register,
    /// Registering with this invitation.
    Invited(Uuid),
    LogIn {
        /// Whether the guest has agreed that their unfinished games move to the account.
        keep_seats: bool,
    },
    ChangePassword,
    DeleteAccount,
}

pub(crate) struct SignIn {
    kind: SignInKind,
    fields: Vec<(&'static str, Input)>,
    pub(crate) focus: usize,
    pub(crate) problem: Option<String>,
    /// Whether it has been sent, and not yet answered.
    pub(crate) waiting: bool,
}

impl SignIn {
    pub(crate) fn new(kind: SignInKind, name: &str) -> SignIn {
        let labels: &[&str] = match kind {
            SignInKind::Register | SignInKind::Invited(_) => {
                &[t!("Username"), t!("Password"), t!("Once more")]
            }
            SignInKind::LogIn { .. } => &[t!("Username"), t!("Password")],
            SignInKind::ChangePassword => {
                &[t!("Old password"), t!("New password"), t!("Once more")]
            }
            SignInKind::DeleteAccount => &[t!("Password")],
        };
        let mut fields: Vec<_> = labels.iter().map(|&label| (label, Input::default())).collect();
        if matches!(kind, SignInKind::Register | SignInKind::Invited(_)) {
            fields[0].1 = Input::new(text::username(name).unwrap_or_default());
        }
        SignIn { kind, fields, focus: 0, problem: None, waiting: false }
    }

    /// The title, and what to know before typing.
    pub(crate) fn heading(&self) -> (&'static str, &'static str) {
        match self.kind {
            SignInKind::Register | SignInKind::Invited(_) => (
                t!("Register"),
                t!("You keep your games. A username is one word, and a password has at least 8 \
                     characters."),
            ),
            SignInKind::LogIn { .. } => (
                t!("Log in"),
                t!("The games that you have finished here as a guest are left behind. \
                     Registering keeps them. If you have forgotten your password, a moderator or \
                     the operator can give you a new one."),
            ),
            SignInKind::ChangePassword => (
                t!("Change password"),
                t!("At least 8 characters. Your other devices will be logged out."),
            ),
            SignInKind::DeleteAccount => (
                t!("Delete your account for good?"),
                t!("Your name, ratings, chat and unfinished games go, and nothing brings them \
                     back. Opponents keep your finished games, without your name. Download yours \
                     first."),
            ),
        }
    }

    /// Each field's label and what to draw of it, which for a password is stars.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (&'static str, Input)> {
        self.fields.iter().enumerate().map(|(index, (label, input))| {
            if index < self.first_password() {
                return (*label, input.clone());
            }
            let stars = "*".repeat(input.value().chars().count());
            (*label, Input::new(stars).with_cursor(input.cursor()))
        })
    }

    fn first_password(&self) -> usize {
        usize::from(!matches!(self.kind, SignInKind::ChangePassword | SignInKind::DeleteAccount))
    }

    /// The field being typed in, and what is wrong.
    pub(crate) fn editing(&mut self) -> (&mut Input, &mut Option<String>) {
        (&mut self.fields[self.focus].1, &mut self.problem)
    }

    pub(crate) fn step(&mut self, by: i8) {
        self.focus = cycled(self.focus, by, self.fields.len());
    }

    /// Goes on to the next field. After the last it gives the request, if nothing is wrong.
    pub(crate) fn enter(&mut self) -> Option<Request> {
        if self.waiting {
            return None;
        }
        if self.focus + 1 < self.fields.len() {
            self.step(1);
            return None;
        }
        let request = self.request().map_err(|(field, problem)| self.fail(field, problem)).ok();
        self.waiting = request.is_some();
        request
    }

    /// The error has the index of the field to correct.
    fn request(&self) -> Result<Request, (usize, String)> {
        let value = |field: usize| self.fields[field].1.value();
        let password = |field| Password(value(field).into());
        let username = || text::username(value(0)).map_err(|refusal| (0, refusal.message));
        let chosen = || match text::password(&password(1)) {
            Err(refusal) => Err((1, refusal.message)),
            Ok(_) if value(1) != value(2) => Err((1, t!("the two passwords differ").into())),
            Ok(_) => Ok(password(1)),
        };
        Ok(match self.kind {
            SignInKind::Register => Request::Register(Credentials::new(username()?, chosen()?)),
            SignInKind::Invited(invitation) => {
                let mut credentials = Credentials::new(username()?, chosen()?);
                credentials.invitation = Some(invitation);
                Request::Register(credentials)
            }
            SignInKind::DeleteAccount => Request::new_delete_account(password(0)),
            SignInKind::LogIn { keep_seats } => {
                let mut credentials = Credentials::new(username()?, password(1));
                credentials.keep_seats = keep_seats;
                Request::Login(credentials)
            }
            SignInKind::ChangePassword => Request::new_change_password(password(0), chosen()?),
        })
    }

    /// Shows the problem at `field`. A password is cleared, since hidden text is hard to correct.
    fn fail(&mut self, field: usize, problem: String) {
        if field >= self.first_password() {
            self.fields[field..].iter_mut().for_each(|(_, input)| input.reset());
        }
        (self.focus, self.problem, self.waiting) = (field, Some(problem), false);
    }

    pub(crate) fn refused(&mut self, refusal: Refusal) {
        match refusal.error {
            ErrorCode::NameTaken => self.fail(0, refusal.message),
            ErrorCode::BadLogin => self.fail(self.first_password(), refusal.message),
            _ => self.unanswered(refusal.message),
        }
    }

    /// Leaves it as it was typed, for Enter to send again.
    pub(crate) fn unanswered(&mut self, problem: String) {
        (self.problem, self.waiting) = (Some(problem), false);
    }
}
