#pragma once

#include <QString>

#include <functional>

// Standard output and standard error. A terminal that is held, or a pipe that nobody reads, blocks whoever writes to
// it, so a program that mines leaves the writing to a thread for each stream. Past 1000 waiting writes, the oldest go.
namespace adit {

// For a command's result: waits for the reader, and throws an Error if the line cannot be written.
void print(const QString& line);

// These return at once, from any thread.
void printWithoutWaiting(const QString& line);
void printError(const QString& line);
void queueForStandardError(std::function<void()> write);

// Gives the waiting writes a second. Nothing is written after this.
void closeOutput();

} // namespace adit
