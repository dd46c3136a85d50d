"""The shop's product list, a page at a time."""

PAGE_SIZE = 3

PRODUCTS = ["apron", "basket", "candle", "doormat", "eggcup", "funnel", "grater"]


def page_count(products):
    return len(products) // PAGE_SIZE


def get_page(products, number):
    """The products on a page. The first page is number 1."""
    start = number * PAGE_SIZE
    return products[start : start + PAGE_SIZE]
