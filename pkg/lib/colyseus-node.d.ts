export interface Room {
  connection?: { isOpen: boolean; close(): void };
  reconnection: { enabled: boolean };
  joinedAtTime: number;
  sendBytes(type: number, bytes: Uint8Array): void;
  onMessage<Message = Uint8Array>(type: number, listener: (message: Message) => void): void;
  onLeave(listener: (code: number) => void): void;
  onError(listener: (code: number, text?: string) => void): void;
  leave(): Promise<number>;
}
export class Client {
  constructor(address: string);
  consumeSeatReservation(reservation: object): Promise<Room>;
  protected createRoom(name: string): Room;
}
