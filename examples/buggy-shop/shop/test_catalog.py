import unittest

from catalog import PRODUCTS, get_page, page_count


class Pagination(unittest.TestCase):
    def test_the_first_page_starts_with_the_first_product(self):
        self.assertEqual(get_page(PRODUCTS, 1), ["apron", "basket", "candle"])

    def test_a_last_page_that_is_not_full_counts(self):
        self.assertEqual(page_count(PRODUCTS), 3)

    def test_full_pages_get_no_empty_one_after_them(self):
        self.assertEqual(page_count(PRODUCTS[:6]), 2)

    def test_every_product_is_shown_once(self):
        pages = [get_page(PRODUCTS, number + 1) for number in range(page_count(PRODUCTS))]
        self.assertEqual(sum(pages, []), PRODUCTS)
