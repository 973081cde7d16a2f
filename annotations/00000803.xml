<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size öğretmenimi tanıtayım</Text><BeginOffset>25</BeginOffset><EndOffset>51</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Defne ve on bir yaşında</Text><BeginOffset>53</BeginOffset><EndOffset>80</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>63</BeginOffset><EndOffset>65</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adı Defne</Text><BeginOffset>53</BeginOffset><EndOffset>62</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yaşında</Text><BeginOffset>66</BeginOffset><EndOffset>80</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Defne ve on bir yaşında</Text><BeginOffset>53</BeginOffset><EndOffset>80</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi komşumun kızı ve hiç sabrı yok</Text><BeginOffset>82</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>104</BeginOffset><EndOffset>106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi komşumun kızı</Text><BeginOffset>82</BeginOffset><EndOffset>103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç sabrı yok</Text><BeginOffset>107</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi komşumun kızı ve hiç sabrı yok</Text><BeginOffset>82</BeginOffset><EndOffset>120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yaza kadar yüzme bilmiyordum ve bunu eşim dahil herkesten saklıyordum</Text><BeginOffset>122</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>157</BeginOffset><EndOffset>159</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen yaza kadar yüzme bilmiyordum</Text><BeginOffset>122</BeginOffset><EndOffset>156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu eşim dahil herkesten saklıyordum</Text><BeginOffset>160</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bunu eşim dahil herkesten saklıyordum</Text><BeginOffset>157</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hep bir bahane bulurdum, arkadaşlarım denize girerken</Text><BeginOffset>199</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girerken</Text><BeginOffset>244</BeginOffset><EndOffset>252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hep bir bahane bulurdum</Text><BeginOffset>199</BeginOffset><EndOffset>222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkadaşlarım denize girerken</Text><BeginOffset>224</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hep bir bahane bulurdum, arkadaşlarım denize girerken</Text><BeginOffset>199</BeginOffset><EndOffset>252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantalara ve havlulara göz kulak olurdum veya başımın ağrıdığını söylerdim</Text><BeginOffset>254</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>295</BeginOffset><EndOffset>299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çantalara ve havlulara göz kulak olurdum</Text><BeginOffset>254</BeginOffset><EndOffset>294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başımın ağrıdığını söylerdim</Text><BeginOffset>300</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çantalara ve havlulara göz kulak olurdum veya başımın ağrıdığını söylerdim</Text><BeginOffset>254</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün Defne gelip karşıma dikildi</Text><BeginOffset>330</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>344</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşıma dikildi</Text><BeginOffset>350</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelip</Text><BeginOffset>344</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir gün Defne gelip karşıma dikildi</Text><BeginOffset>330</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen yüzemiyorsun, değil mi?" dedi</Text><BeginOffset>368</BeginOffset><EndOffset>401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sen yüzemiyorsun, değil mi?" dedi</Text><BeginOffset>368</BeginOffset><EndOffset>401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıpkırmızı oldum, bunu duyunca</Text><BeginOffset>403</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>426</BeginOffset><EndOffset>433</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıpkırmızı oldum</Text><BeginOffset>403</BeginOffset><EndOffset>419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu duyunca</Text><BeginOffset>421</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kıpkırmızı oldum, bunu duyunca</Text><BeginOffset>403</BeginOffset><EndOffset>433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bir düşünün</Text><BeginOffset>435</BeginOffset><EndOffset>452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, bir düşünün</Text><BeginOffset>435</BeginOffset><EndOffset>452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir hâkimim ve insanlar ayağa kalkar, ben salona girdiğimde</Text><BeginOffset>454</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>470</BeginOffset><EndOffset>472</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir hâkimim</Text><BeginOffset>454</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar ayağa kalkar, ben salona girdiğimde</Text><BeginOffset>473</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>507</BeginOffset><EndOffset>517</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve insanlar ayağa kalkar</Text><BeginOffset>470</BeginOffset><EndOffset>494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben salona girdiğimde</Text><BeginOffset>496</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>519</BeginOffset><EndOffset>522</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir hâkimim ve insanlar ayağa kalkar, ben salona girdiğimde</Text><BeginOffset>454</BeginOffset><EndOffset>517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gün dondurma yalayan ve gözümün içine bakan bir çocuğa yalan söyleyemedim</Text><BeginOffset>523</BeginOffset><EndOffset>598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>546</BeginOffset><EndOffset>548</EndOffset></Span></Conn>
    <Arg1><Span><Text>dondurma yalayan</Text><BeginOffset>529</BeginOffset><EndOffset>545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözümün içine bakan</Text><BeginOffset>549</BeginOffset><EndOffset>568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ama o gün dondurma yalayan ve gözümün içine bakan bir çocuğa yalan söyleyemedim</Text><BeginOffset>519</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah derslere başladık</Text><BeginOffset>600</BeginOffset><EndOffset>630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah derslere başladık</Text><BeginOffset>600</BeginOffset><EndOffset>630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk talimatı şuydu: "Sırtüstü yat ve hiçbir şey yapma</Text><BeginOffset>632</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>666</BeginOffset><EndOffset>668</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sırtüstü yat</Text><BeginOffset>653</BeginOffset><EndOffset>665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey yapma</Text><BeginOffset>669</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk talimatı şuydu: "Sırtüstü yat ve hiçbir şey yapma</Text><BeginOffset>632</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, tahmin ettiğimden çok daha zordu</Text><BeginOffset>688</BeginOffset><EndOffset>724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, tahmin ettiğimden çok daha zordu</Text><BeginOffset>688</BeginOffset><EndOffset>724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su sığ ve ayaklarım dibe değiyor, ama bedenim boğulacağından emin</Text><BeginOffset>726</BeginOffset><EndOffset>791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>733</BeginOffset><EndOffset>735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su sığ</Text><BeginOffset>726</BeginOffset><EndOffset>732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarım dibe değiyor</Text><BeginOffset>736</BeginOffset><EndOffset>758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>760</BeginOffset><EndOffset>763</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su sığ ve ayaklarım dibe değiyor</Text><BeginOffset>726</BeginOffset><EndOffset>758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bedenim boğulacağından emin</Text><BeginOffset>764</BeginOffset><EndOffset>791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama bedenim boğulacağından emin</Text><BeginOffset>760</BeginOffset><EndOffset>791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her seferinde çırpınıp battım</Text><BeginOffset>793</BeginOffset><EndOffset>822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çırpınıp</Text><BeginOffset>807</BeginOffset><EndOffset>815</EndOffset></Span></Conn>
    <Arg1><Span><Text>battım</Text><BeginOffset>816</BeginOffset><EndOffset>822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her seferinde çırpınıp</Text><BeginOffset>793</BeginOffset><EndOffset>815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her seferinde çırpınıp battım</Text><BeginOffset>793</BeginOffset><EndOffset>822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne durumu şöyle açıkladı: "Su seni taşımaz, eğer gerginsen</Text><BeginOffset>824</BeginOffset><EndOffset>885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gerginsen</Text><BeginOffset>876</BeginOffset><EndOffset>885</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su seni taşımaz</Text><BeginOffset>854</BeginOffset><EndOffset>869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer gerginsen</Text><BeginOffset>871</BeginOffset><EndOffset>885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Su seni taşımaz, eğer gerginsen</Text><BeginOffset>854</BeginOffset><EndOffset>885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer başını bırakırsan ve karnın yukarıdaysa, istesen de batamazsın</Text><BeginOffset>887</BeginOffset><EndOffset>954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bırakırsan</Text><BeginOffset>899</BeginOffset><EndOffset>909</EndOffset></Span></Conn>
    <Arg1><Span><Text>istesen de batamazsın</Text><BeginOffset>933</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer başını bırakırsan</Text><BeginOffset>887</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>910</BeginOffset><EndOffset>912</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer başını bırakırsan</Text><BeginOffset>887</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karnın yukarıdaysa</Text><BeginOffset>913</BeginOffset><EndOffset>931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yukarıdaysa</Text><BeginOffset>920</BeginOffset><EndOffset>931</EndOffset></Span></Conn>
    <Arg1><Span><Text>istesen de batamazsın</Text><BeginOffset>933</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer başını bırakırsan ve karnın yukarıdaysa</Text><BeginOffset>887</BeginOffset><EndOffset>931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>istesen de</Text><BeginOffset>933</BeginOffset><EndOffset>943</EndOffset></Span></Conn>
    <Arg1><Span><Text>batamazsın</Text><BeginOffset>944</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>istesen</Text><BeginOffset>933</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer başını bırakırsan ve karnın yukarıdaysa, istesen de batamazsın</Text><BeginOffset>887</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuzuncu gün oldu</Text><BeginOffset>957</BeginOffset><EndOffset>975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dokuzuncu gün oldu</Text><BeginOffset>957</BeginOffset><EndOffset>975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulaklarım suyun içinde ve yukarıda tek bir bulut var</Text><BeginOffset>977</BeginOffset><EndOffset>1030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1001</BeginOffset><EndOffset>1003</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulaklarım suyun içinde</Text><BeginOffset>977</BeginOffset><EndOffset>1000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yukarıda tek bir bulut var</Text><BeginOffset>1004</BeginOffset><EndOffset>1030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kulaklarım suyun içinde ve yukarıda tek bir bulut var</Text><BeginOffset>977</BeginOffset><EndOffset>1030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Garip ve derin bir sessizlik</Text><BeginOffset>1032</BeginOffset><EndOffset>1060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Garip ve derin bir sessizlik</Text><BeginOffset>1032</BeginOffset><EndOffset>1060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O an, kırk yılımı bir sırrı korumaya harcadığımı ve o sırrın kimsenin umurunda olmadığını anladım</Text><BeginOffset>1062</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1111</BeginOffset><EndOffset>1113</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk yılımı bir sırrı korumaya harcadığımı</Text><BeginOffset>1068</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sırrın kimsenin umurunda olmadığını</Text><BeginOffset>1114</BeginOffset><EndOffset>1151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="dahası">
    <Conn/>
    <Arg1><Span><Text>O an, kırk yılımı bir sırrı korumaya harcadığımı ve o sırrın kimsenin umurunda olmadığını anladım</Text><BeginOffset>1062</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne çok şey kaçırmıştım, acemi görünmemek için</Text><BeginOffset>1161</BeginOffset><EndOffset>1206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1202</BeginOffset><EndOffset>1206</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne çok şey kaçırmıştım</Text><BeginOffset>1161</BeginOffset><EndOffset>1183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>acemi görünmemek</Text><BeginOffset>1185</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ne çok şey kaçırmıştım, acemi görünmemek için</Text><BeginOffset>1161</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dans etmemiştim, yabancı dilde tek cümle kurmamıştım</Text><BeginOffset>1208</BeginOffset><EndOffset>1260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dans etmemiştim</Text><BeginOffset>1208</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yabancı dilde tek cümle kurmamıştım</Text><BeginOffset>1225</BeginOffset><EndOffset>1260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dans etmemiştim, yabancı dilde tek cümle kurmamıştım</Text><BeginOffset>1208</BeginOffset><EndOffset>1260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl kayıp da buydu</Text><BeginOffset>1262</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asıl kayıp da buydu</Text><BeginOffset>1262</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biliyorum ki sizin de böyle bir sırrınız var</Text><BeginOffset>1283</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Biliyorum ki sizin de böyle bir sırrınız var</Text><BeginOffset>1283</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki bisiklet, belki kesirler</Text><BeginOffset>1329</BeginOffset><EndOffset>1359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belki bisiklet, belki kesirler</Text><BeginOffset>1329</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Münasip bir zaman beklemeyin, çünkü gelmeyecek</Text><BeginOffset>1361</BeginOffset><EndOffset>1407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1391</BeginOffset><EndOffset>1396</EndOffset></Span></Conn>
    <Arg1><Span><Text>Münasip bir zaman beklemeyin</Text><BeginOffset>1361</BeginOffset><EndOffset>1389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelmeyecek</Text><BeginOffset>1397</BeginOffset><EndOffset>1407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Münasip bir zaman beklemeyin</Text><BeginOffset>1361</BeginOffset><EndOffset>1389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birini bulun ve ona "Bilmiyorum" deyin</Text><BeginOffset>1409</BeginOffset><EndOffset>1447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1422</BeginOffset><EndOffset>1424</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birini bulun</Text><BeginOffset>1409</BeginOffset><EndOffset>1421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona "Bilmiyorum" deyin</Text><BeginOffset>1425</BeginOffset><EndOffset>1447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Birini bulun ve ona "Bilmiyorum" deyin</Text><BeginOffset>1409</BeginOffset><EndOffset>1447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük adımlarla başlayın, henüz hazır değilseniz</Text><BeginOffset>1449</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilseniz</Text><BeginOffset>1487</BeginOffset><EndOffset>1497</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük adımlarla başlayın</Text><BeginOffset>1449</BeginOffset><EndOffset>1473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz hazır değilseniz</Text><BeginOffset>1475</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçük adımlarla başlayın, henüz hazır değilseniz</Text><BeginOffset>1449</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben şimdi dubaya kadar yüzebiliyorum</Text><BeginOffset>1499</BeginOffset><EndOffset>1535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben şimdi dubaya kadar yüzebiliyorum</Text><BeginOffset>1499</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stilim berbat ama Defne bana on üzerinden altı verdi</Text><BeginOffset>1537</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1551</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>Stilim berbat</Text><BeginOffset>1537</BeginOffset><EndOffset>1550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne bana on üzerinden altı verdi</Text><BeginOffset>1555</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
</Document>
