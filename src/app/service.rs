//! The page's few singletons. Leptos's context would not do: it is out of reach in a socket's or a
//! timer's callback.

use std::{any::Any, cell::RefCell};

thread_local! {
    static SERVICES: RefCell<Vec<Box<dyn Any>>> = RefCell::default();
}

pub fn provide(service: impl Any) {
    SERVICES.with_borrow_mut(|services| services.push(Box::new(service)));
}

pub fn get<T: Any + Copy>() -> T {
    SERVICES.with_borrow(|services| {
        *services.iter().find_map(|service| service.downcast_ref()).expect("provided at the start")
    })
}
