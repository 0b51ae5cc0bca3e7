pub fn run() {
    crate::checking::ending::run("display_win_message", crate::Game::display_win_message);
}
