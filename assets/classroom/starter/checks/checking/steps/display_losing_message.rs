pub fn run() {
    crate::checking::ending::run("display_losing_message", crate::Game::display_losing_message);
}
