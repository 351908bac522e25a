// Logs a trace for slopelab. Copy TraceLog; the rest stands in for your client, and can only fall.

using System;
using System.IO;
using System.Numerics;
using System.Text.Json;
using System.Text.Json.Serialization;

sealed class TraceLog(TextWriter output)
{
    // The serializer ignores the culture, and its numbers read back as the same float.
    // Without this option it throws on NaN and infinity.
    static readonly JsonSerializerOptions Options = new()
    {
        NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals,
    };

    int nextTick;

    // Call this once before the first tick, with dt 0, and then after each tick.
    public void Write(float dt, Vector3 position, Vector3 velocity, bool walkable)
    {
        var line = new { tick = nextTick++, dt, position = List(position), velocity = List(velocity), walkable };
        output.WriteLine(JsonSerializer.Serialize(line, Options));
        output.Flush(); // so that a crash keeps the lines before it
    }

    // A Vector3 itself would be written as {}.
    static float[] List(Vector3 v) => [v.X, v.Y, v.Z];
}

static class Program
{
    static readonly Vector3 Gravity = new(0, 0, -9.8f);

    static Vector3 ReadVector(JsonElement list) => new(list[0].GetSingle(), list[1].GetSingle(), list[2].GetSingle());

    static int Main(string[] args)
    {
        if (args.Length == 0)
        {
            Console.Error.WriteLine("give a fixture's path");
            return 2;
        }
        using var document = JsonDocument.Parse(File.ReadAllText(args[^1]));
        var fixture = document.RootElement;
        var ticks = fixture.GetProperty("ticks").GetInt32();
        var dt = 1 / fixture.GetProperty("tickRate").GetSingle();
        var position = ReadVector(fixture.GetProperty("body").GetProperty("position"));
        var velocity = ReadVector(fixture.GetProperty("body").GetProperty("velocity"));

        var log = new TraceLog(Console.Out);
        log.Write(0, position, velocity, walkable: false);
        for (var tick = 1; tick <= ticks; tick++)
        {
            position += velocity * dt + Gravity * 0.5f * dt * dt;
            velocity += Gravity * dt;
            log.Write(dt, position, velocity, walkable: false);
        }
        // Words for people go to standard error, and may be in their culture.
        Console.Error.WriteLine($"Logged {ticks * dt:F1} s.");
        return 0;
    }
}
