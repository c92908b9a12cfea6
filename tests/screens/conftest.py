import pytest

from tools.harness.driver import Driver


@pytest.fixture
def driver(home):
    driver = Driver()
    yield driver
    driver.shell.quit()
