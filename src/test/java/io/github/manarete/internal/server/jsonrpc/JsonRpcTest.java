package io.github.manarete.internal.server.jsonrpc;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.Tables;
import io.github.manarete.internal.server.protocol.Protocol;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected responses are those of the JSON-RPC 2.0 specification. */
class JsonRpcTest {
    private static final String LIST = "{'jsonrpc': '2.0', 'method': 'game.list', 'id': 1}";

    /** Responses, with single quotes and without their messages. */
    private static String serve(String input) throws IOException {
        return serve(input.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private static String serve(byte[] input) throws IOException {
        StringWriter out = new StringWriter();
        try (Protocol protocol = new Protocol(Tables.ENGINE)) {
            LineTransport.serve(new JsonRpc(protocol), new ByteArrayInputStream(input), new PrintWriter(out));
        }
        return out.toString()
                .replaceAll(",\"message\":\"(?:[^\"\\\\]|\\\\.)*+\"|\"jsonrpc\":\"2.0\",", "")
                .replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            {'jsonrpc':'2.0','method':'game.list','id':'é'}           ~ {'id':'\\u00E9','result':[]}
            {'jsonrpc':'2.0','method':'game.list','id':null}          ~ {'id':null,'result':[]}
            {'jsonrpc':'2.0','method':'game.list','id':1.50}          ~ {'id':1.50,'result':[]}
            {'jsonrpc':'2.0','method':'nothing','id':1}               ~ {'id':1,'error':{'code':-32601}}
            {'jsonrpc':'2.0','method':'game.list','params':[1],'id':1} ~ {'id':1,'error':{'code':-32602}}
            {'jsonrpc':'2.0','method':'game.list','params':1,'id':1}  ~ {'id':1,'error':{'code':-32600}}
            {'jsonrpc':2.0,'method':'game.list','id':1}               ~ {'id':1,'error':{'code':-32600}}
            {'jsonrpc':'2.0','method':'game.list','id':[]}            ~ {'id':null,'error':{'code':-32600}}
            {'jsonrpc':'2.0','method':1}                              ~ {'id':null,'error':{'code':-32600}}
            {'jsonrpc':'2.0','method':'game.list','id':1,'id':2}      ~ {'id':null,'error':{'code':-32700}}
            {'jsonrpc':'2.0','method':'game.list','id':1} x           ~ {'id':null,'error':{'code':-32700}}
            {'jsonrpc':'2.0','method'                                 ~ {'id':null,'error':{'code':-32700}}
            null                                                      ~ {'id':null,'error':{'code':-32600}}
            []                                                        ~ {'id':null,'error':{'code':-32600}}
            [[]]                                                      ~ [{'id':null,'error':{'code':-32600}}]
            """)
    void eachMessageGetsItsResponse(String message, String response) throws IOException {
        assertThat(serve(message + "\n")).isEqualTo(response + "\n");
    }

    @Test
    void notificationsAreCarriedOutAndNeverAnswered() throws IOException {
        String start = "{'jsonrpc': '2.0', 'method': 'game.new', 'params': {'position': {}}}";
        String unknown = "{'jsonrpc': '2.0', 'method': 'nothing'}";

        assertThat(serve("%s\n[%s, %s]\n[%s, 1, %s]".formatted(start, start, unknown, start, LIST)))
                .isEqualTo("[{'id':null,'error':{'code':-32600}},{'id':1,'result':[1,2,3]}]\n");
    }

    @Test
    void linesMayBeAsWindowsWritesThem() throws IOException {
        assertThat(serve("\uFEFF" + LIST + "\r\n\r\n" + LIST)).isEqualTo("{'id':1,'result':[]}\n".repeat(2));
    }

    @Test
    void bytesThatAreNotUtf8AreAParseError() throws IOException {
        assertThat(serve(new byte[] {'"', (byte) 0xe9, '"'})).isEqualTo("{'id':null,'error':{'code':-32700}}\n");
    }

    @Test
    void whatIsPastALimitIsRefusedAndTheNextLineIsAnswered() throws IOException {
        String input = String.join(
                "\n",
                " ".repeat(JsonRpc.MOST_BYTES) + LIST,
                "[" + (LIST + ",").repeat(JsonRpc.MOST_IN_BATCH) + LIST + "]",
                "[".repeat(100_000),
                LIST);

        assertThat(serve(input).lines())
                .containsExactly(
                        "{'id':null,'error':{'code':-32600}}",
                        "{'id':null,'error':{'code':-32600}}",
                        "{'id':null,'error':{'code':-32700}}",
                        "{'id':1,'result':[]}");
    }
}
