"""A run as JUnit XML."""

from xml.etree import ElementTree

from game.ui.smoke.results import Run


def junit(run: Run) -> bytes:
    suite = ElementTree.Element(
        "testsuite",
        name="smoke",
        tests=str(len(run.results)),
        failures=str(run.count("failed")),
        errors="0",
        skipped=str(run.count("skipped")),
        time=f"{run.seconds:.2f}",
    )
    for result in run.results:
        names = {"classname": f"smoke.{result.tour}", "name": result.step}
        case = ElementTree.SubElement(suite, "testcase", names, time=f"{result.seconds:.2f}")
        if result.faults:
            gist = result.faults[0].strip().splitlines()[-1]
            ElementTree.SubElement(case, "failure", message=gist).text = "\n".join(result.faults)
        elif result.skipped:
            ElementTree.SubElement(case, "skipped", message="an earlier step of its tour failed")
    document: bytes = ElementTree.tostring(suite, "utf-8", xml_declaration=True)
    return document
