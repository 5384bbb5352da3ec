//! A bounded cursor over bits, lowest first.

#[derive(Clone)]
pub struct Bits<'a> {
    /// What messages call this run of bits.
    name: &'static str,
    bytes: &'a [u8],
    position: usize,
    end: usize,
}

impl<'a> Bits<'a> {
    pub fn new(name: &'static str, bytes: &'a [u8]) -> Self {
        Self { name, bytes, position: 0, end: bytes.len() * 8 }
    }

    pub fn remaining(&self) -> usize {
        self.end - self.position
    }

    /// A field of up to 32 bits.
    pub fn take(&mut self, width: u32) -> Result<u32, String> {
        let start = self.position;
        self.skip(width.into())?;
        let covering = &self.bytes[start / 8..self.position.div_ceil(8)];
        let window = covering.iter().rev().fold(0, |window, byte| window << 8 | u64::from(*byte));
        Ok((window >> (start % 8) & ((1 << width) - 1)) as u32)
    }

    pub fn take_signed(&mut self, width: u32) -> Result<i32, String> {
        let unused = 32 - width.max(1);
        Ok(((self.take(width)? << unused) as i32) >> unused)
    }

    pub fn take_flag(&mut self) -> Result<bool, String> {
        Ok(self.take(1)? == 1)
    }

    pub fn skip(&mut self, count: u64) -> Result<(), String> {
        if count > self.remaining() as u64 {
            return Err(format!("its {} ends too soon", self.name));
        }
        self.position += count as usize;
        Ok(())
    }

    pub fn skip_to_byte(&mut self) -> Result<(), String> {
        self.skip((self.position.next_multiple_of(8) - self.position) as u64)
    }

    /// Hands the next `length` bits to a cursor of their own.
    pub fn split(&mut self, name: &'static str, length: usize) -> Result<Self, String> {
        let position = self.position;
        self.skip(length as u64).map_err(|_| format!("its {name} runs past the end"))?;
        Ok(Self { name, bytes: self.bytes, position, end: self.position })
    }

    pub fn expect_end(&self, padding: usize) -> Result<(), String> {
        match self.remaining() {
            left if left > padding => Err(format!("its {} has {left} bits left over", self.name)),
            _ => Ok(()),
        }
    }
}
