"""The screens and dialogs. All but the desk are imported when first opened."""
