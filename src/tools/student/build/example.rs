//! The copy of the sketch that `--example NAME` stands for.

/// Its folder in the project, such as `examples/extra`.
pub fn example_folder(name: &str) -> Result<String, String> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '-' || letter == '_';
    if name.is_empty() || !name.chars().all(is_in_name) {
        let rule = "--example takes only the name of a folder in examples, as in --example extra";
        return Err(format!("{rule}, and not {name:?}."));
    }
    let folder = format!("examples/{name}");
    let sketch = format!("{folder}/main.rs");
    // Like cargo, the tools work in any folder of the project.
    let here = std::env::current_dir().unwrap_or_default();
    if !here.ancestors().any(|project| project.join(&sketch).is_file()) {
        return Err(format!("There is no {sketch}. To start one, copy src/main.rs there."));
    }
    Ok(folder)
}
