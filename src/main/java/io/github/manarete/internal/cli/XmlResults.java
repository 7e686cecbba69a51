package io.github.manarete.internal.cli;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.checking.ResultCounts;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results as JUnit XML, for a build server. A file that could not be used is a suite of one error. */
final class XmlResults implements CheckListener {
    private final PrintWriter out;
    private final List<Section> sections = new ArrayList<>();

    private record Section(String title, List<ScenarioResult> results) {}

    XmlResults(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void unusable(InputException problem) {
        String message = String.valueOf(problem.getMessage());
        ScenarioResult result =
                new ScenarioResult(problem.file(), "the file", Outcome.ERROR, problem.line(), message, List.of(), 0);
        sections.add(new Section(problem.file(), List.of(result)));
    }

    @Override
    public void suiteFinished(Suite suite, List<ScenarioResult> results) {
        sections.add(new Section(suite.label(suite.file()), results));
    }

    @Override
    public void finished(ResultCounts totals) {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, "\n", "testsuites");
            counts(
                    xml,
                    sections.stream().flatMap(each -> each.results().stream()).toList());
            for (Section section : sections) {
                open(xml, "\n  ", "testsuite");
                xml.writeAttribute("name", Terminal.visible(section.title()));
                counts(xml, section.results());
                // A build server keeps one result for each class and name.
                Set<String> names = new HashSet<>();
                for (ScenarioResult result : section.results()) {
                    String name = result.name() + (names.add(result.name()) ? "" : " (line " + result.line() + ")");
                    testCase(xml, section.title(), name, result);
                }
                close(xml, "\n  ");
            }
            close(xml, "\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Cannot write the results as XML", e);
        }
        out.println();
    }

    private static void counts(XMLStreamWriter xml, List<ScenarioResult> results) throws XMLStreamException {
        ResultCounts totals = ResultCounts.NONE.plus(results);
        xml.writeAttribute("tests", Integer.toString(results.size()));
        xml.writeAttribute("failures", Integer.toString(totals.count(Outcome.FAILED)));
        xml.writeAttribute("errors", Integer.toString(totals.count(Outcome.ERROR) + totals.count(Outcome.UNSUPPORTED)));
        xml.writeAttribute("skipped", "0");
        xml.writeAttribute(
                "time",
                seconds(results.stream().mapToDouble(ScenarioResult::millis).sum()));
    }

    private static void testCase(XMLStreamWriter xml, String title, String name, ScenarioResult result)
            throws XMLStreamException {
        open(xml, "\n    ", "testcase");
        xml.writeAttribute("name", Terminal.visible(name));
        xml.writeAttribute("classname", Terminal.visible(title));
        xml.writeAttribute("file", Terminal.visible(result.file()));
        xml.writeAttribute("line", Integer.toString(result.line()));
        xml.writeAttribute("time", seconds(result.millis()));
        if (result.outcome() != Outcome.PASSED) {
            List<String> lines = result.report().lines().map(Terminal::visible).toList();
            xml.writeStartElement(result.outcome() == Outcome.FAILED ? "failure" : "error");
            xml.writeAttribute("type", result.outcome().word());
            xml.writeAttribute("message", lines.get(0));
            xml.writeCharacters(String.join("\n", lines));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void open(XMLStreamWriter xml, String indent, String element) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
    }

    private static void close(XMLStreamWriter xml, String indent) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeEndElement();
    }

    private static String seconds(double millis) {
        return String.format(Locale.ROOT, "%.3f", millis / 1000);
    }
}
