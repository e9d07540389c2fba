//! Cuts code that the linker cannot tell is dead.

use walrus::Module;

/// Each `AnyView` holds a pointer to an asynchronous way to hydrate, which only Leptos's lazy routes
/// call. We have none, and it is a tenth of the page's code.
///
/// Only the futures' own `poll`s go. What they call may have been merged with live code that is the same.
pub fn cut_async_hydration(module: &mut Module) {
    let is_dead = |name: &str| {
        ["into_any", "hydrate_async", "closure"].iter().all(|part| name.contains(part))
            && !name.contains("drop")
    };
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_dead)) {
        if let walrus::FunctionKind::Local(local) = &mut function.kind {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
