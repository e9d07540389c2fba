//! Cuts code that the linker cannot tell is dead.

use walrus::Module;

/// Smaller functions may have been merged with live ones that happen to be the same.
const FEWEST_INSTRUCTIONS: u64 = 40;

/// Each `AnyView` holds a pointer to an asynchronous way to hydrate, which only Leptos's lazy routes
/// call. We have none, and it is an eighth of the page's code.
pub fn cut_async_hydration(module: &mut Module) {
    let is_dead = |name: &str| name.contains("hydrate_async") && !name.contains("drop_in_place");
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_dead)) {
        if let walrus::FunctionKind::Local(local) = &mut function.kind
            && local.size() >= FEWEST_INSTRUCTIONS
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
