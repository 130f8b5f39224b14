// What is heard. When a sound ends is worked out from its measured length, never asked of the audio device.
export * from './music.ts';
export * from './sound.ts';
