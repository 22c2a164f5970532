fn main() {
    zen2play::app::mount();
}
