<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>37</BeginOffset><EndOffset>42</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu, kâr ederken batar, parasını zamanında alamadığı için</Text><BeginOffset>50</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük şirketler neden batar</Text><BeginOffset>21</BeginOffset><EndOffset>48</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ederken</Text><BeginOffset>60</BeginOffset><EndOffset>67</EndOffset></Span></Conn>
    <Arg1><Span><Text>batar</Text><BeginOffset>68</BeginOffset><EndOffset>73</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kâr ederken</Text><BeginOffset>56</BeginOffset><EndOffset>67</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>104</BeginOffset><EndOffset>108</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu, kâr ederken batar</Text><BeginOffset>50</BeginOffset><EndOffset>73</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parasını zamanında alamadığı</Text><BeginOffset>75</BeginOffset><EndOffset>103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çoğu, kâr ederken batar, parasını zamanında alamadığı için</Text><BeginOffset>50</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun çok eski ve herkes biliyor</Text><BeginOffset>110</BeginOffset><EndOffset>142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>125</BeginOffset><EndOffset>127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun çok eski</Text><BeginOffset>110</BeginOffset><EndOffset>124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes biliyor</Text><BeginOffset>128</BeginOffset><EndOffset>142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>144</BeginOffset><EndOffset>147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun çok eski ve herkes biliyor</Text><BeginOffset>110</BeginOffset><EndOffset>142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse konuşmuyor, müşterisini küstürmemek için</Text><BeginOffset>148</BeginOffset><EndOffset>194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>190</BeginOffset><EndOffset>194</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama kimse konuşmuyor</Text><BeginOffset>144</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterisini küstürmemek</Text><BeginOffset>166</BeginOffset><EndOffset>189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek vereyim</Text><BeginOffset>196</BeginOffset><EndOffset>213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu, kâr ederken batar, parasını zamanında alamadığı için. Sorun çok eski ve herkes biliyor. Ama kimse konuşmuyor, müşterisini küstürmemek için</Text><BeginOffset>50</BeginOffset><EndOffset>194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rosa bir terzi ve otellere perde dikiyor. Atölyesi küçük ama sipariş defteri dolu. Kumaşı ve ipliği peşin alıyor, maaşları her cuma ödüyor. Oteller ise ona yüz yirmi gün sonra ödeme yapıyor, o da şanslıysa</Text><BeginOffset>215</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>230</BeginOffset><EndOffset>232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rosa bir terzi</Text><BeginOffset>215</BeginOffset><EndOffset>229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otellere perde dikiyor</Text><BeginOffset>233</BeginOffset><EndOffset>255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rosa bir terzi ve otellere perde dikiyor</Text><BeginOffset>215</BeginOffset><EndOffset>255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atölyesi küçük ama sipariş defteri dolu</Text><BeginOffset>257</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>272</BeginOffset><EndOffset>275</EndOffset></Span></Conn>
    <Arg1><Span><Text>Atölyesi küçük</Text><BeginOffset>257</BeginOffset><EndOffset>271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sipariş defteri dolu</Text><BeginOffset>276</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Atölyesi küçük ama sipariş defteri dolu</Text><BeginOffset>257</BeginOffset><EndOffset>296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kumaşı ve ipliği peşin alıyor, maaşları her cuma ödüyor</Text><BeginOffset>298</BeginOffset><EndOffset>353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kumaşı ve ipliği peşin alıyor</Text><BeginOffset>298</BeginOffset><EndOffset>327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maaşları her cuma ödüyor</Text><BeginOffset>329</BeginOffset><EndOffset>353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>363</BeginOffset><EndOffset>366</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kumaşı ve ipliği peşin alıyor, maaşları her cuma ödüyor</Text><BeginOffset>298</BeginOffset><EndOffset>353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oteller</Text><BeginOffset>355</BeginOffset><EndOffset>362</EndOffset></Span><Span><Text>ona yüz yirmi gün sonra ödeme yapıyor, o da şanslıysa</Text><BeginOffset>367</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>şanslıysa</Text><BeginOffset>411</BeginOffset><EndOffset>420</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oteller ise ona yüz yirmi gün sonra ödeme yapıyor</Text><BeginOffset>355</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da şanslıysa</Text><BeginOffset>406</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>422</BeginOffset><EndOffset>426</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kumaşı ve ipliği peşin alıyor, maaşları her cuma ödüyor. Oteller ise ona yüz yirmi gün sonra ödeme yapıyor, o da şanslıysa</Text><BeginOffset>298</BeginOffset><EndOffset>420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir terzi, dev bir zincire faizsiz kredi veriyor</Text><BeginOffset>427</BeginOffset><EndOffset>475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani bir terzi, dev bir zincire faizsiz kredi veriyor</Text><BeginOffset>422</BeginOffset><EndOffset>475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu durum düşündüğünüzden daha yaygın</Text><BeginOffset>477</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bu durum düşündüğünüzden daha yaygın</Text><BeginOffset>477</BeginOffset><EndOffset>513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekip arkadaşlarımla, çoğu imalatçı olmak üzere iki bin işletmeyi gezip dinledik ve üçte ikisinden aynı hikâyeyi duyduk</Text><BeginOffset>515</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gezip</Text><BeginOffset>580</BeginOffset><EndOffset>585</EndOffset></Span></Conn>
    <Arg1><Span><Text>dinledik</Text><BeginOffset>586</BeginOffset><EndOffset>594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekip arkadaşlarımla, çoğu imalatçı olmak üzere iki bin işletmeyi gezip</Text><BeginOffset>515</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>595</BeginOffset><EndOffset>597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekip arkadaşlarımla, çoğu imalatçı olmak üzere iki bin işletmeyi gezip dinledik</Text><BeginOffset>515</BeginOffset><EndOffset>594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçte ikisinden aynı hikâyeyi duyduk</Text><BeginOffset>598</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ekip arkadaşlarımla, çoğu imalatçı olmak üzere iki bin işletmeyi gezip dinledik ve üçte ikisinden aynı hikâyeyi duyduk</Text><BeginOffset>515</BeginOffset><EndOffset>633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, gelelim bizim yaptığımıza</Text><BeginOffset>635</BeginOffset><EndOffset>669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O zaman, gelelim bizim yaptığımıza</Text><BeginOffset>635</BeginOffset><EndOffset>669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Basit ve ücretsiz bir takip sitesi kurduk</Text><BeginOffset>671</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Basit ve ücretsiz bir takip sitesi kurduk</Text><BeginOffset>671</BeginOffset><EndOffset>712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tedarikçiler faturayı ne zaman kestiklerini ve parayı ne zaman aldıklarını giriyor</Text><BeginOffset>714</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>758</BeginOffset><EndOffset>760</EndOffset></Span></Conn>
    <Arg1><Span><Text>faturayı ne zaman kestiklerini</Text><BeginOffset>727</BeginOffset><EndOffset>757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parayı ne zaman aldıklarını</Text><BeginOffset>761</BeginOffset><EndOffset>788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tedarikçiler faturayı ne zaman kestiklerini ve parayı ne zaman aldıklarını giriyor</Text><BeginOffset>714</BeginOffset><EndOffset>796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsimleri gizli ve onları biz bile göremiyoruz</Text><BeginOffset>798</BeginOffset><EndOffset>843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>813</BeginOffset><EndOffset>815</EndOffset></Span></Conn>
    <Arg1><Span><Text>İsimleri gizli</Text><BeginOffset>798</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları biz bile göremiyoruz</Text><BeginOffset>816</BeginOffset><EndOffset>843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Tedarikçiler faturayı ne zaman kestiklerini ve parayı ne zaman aldıklarını giriyor. İsimleri gizli ve onları biz bile göremiyoruz</Text><BeginOffset>714</BeginOffset><EndOffset>843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her büyük alıcı bir not alıyor, yeterince kayıt birikince</Text><BeginOffset>845</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>birikince</Text><BeginOffset>893</BeginOffset><EndOffset>902</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her büyük alıcı bir not alıyor</Text><BeginOffset>845</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeterince kayıt birikince</Text><BeginOffset>877</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her büyük alıcı bir not alıyor, yeterince kayıt birikince</Text><BeginOffset>845</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ortalamanız otuz günün altındaysa ve hakkınızda şikâyet yoksa, yeşil oluyorsunuz</Text><BeginOffset>904</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>altındaysa</Text><BeginOffset>932</BeginOffset><EndOffset>942</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeşil oluyorsunuz</Text><BeginOffset>972</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ortalamanız otuz günün altındaysa</Text><BeginOffset>904</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>943</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer ortalamanız otuz günün altındaysa</Text><BeginOffset>904</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hakkınızda şikâyet yoksa</Text><BeginOffset>946</BeginOffset><EndOffset>970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>965</BeginOffset><EndOffset>970</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeşil oluyorsunuz</Text><BeginOffset>972</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ortalamanız otuz günün altındaysa ve hakkınızda şikâyet yoksa</Text><BeginOffset>904</BeginOffset><EndOffset>970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Eğer ortalamanız otuz günün altındaysa ve hakkınızda şikâyet yoksa, yeşil oluyorsunuz</Text><BeginOffset>904</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalan herkes sarı veya kırmızı</Text><BeginOffset>991</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geri kalan herkes sarı veya kırmızı</Text><BeginOffset>991</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avukatımız dava edileceğimizden korkuyordu</Text><BeginOffset>1028</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1072</BeginOffset><EndOffset>1075</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avukatımız dava edileceğimizden korkuyordu</Text><BeginOffset>1028</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk arayan, kırmızı not alan ve buna çok şaşıran bir genel müdür oldu</Text><BeginOffset>1076</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1105</BeginOffset><EndOffset>1107</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırmızı not alan</Text><BeginOffset>1088</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buna çok şaşıran</Text><BeginOffset>1108</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama ilk arayan, kırmızı not alan ve buna çok şaşıran bir genel müdür oldu</Text><BeginOffset>1072</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamın hiçbir şeyden haberi yoktu</Text><BeginOffset>1147</BeginOffset><EndOffset>1180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Adamın hiçbir şeyden haberi yoktu</Text><BeginOffset>1147</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnip sormuş ve her faturanın yedi imza beklediğini öğrenmiş</Text><BeginOffset>1182</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>İnip</Text><BeginOffset>1182</BeginOffset><EndOffset>1186</EndOffset></Span></Conn>
    <Arg1><Span><Text>sormuş</Text><BeginOffset>1187</BeginOffset><EndOffset>1193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnip</Text><BeginOffset>1182</BeginOffset><EndOffset>1186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1194</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnip sormuş</Text><BeginOffset>1182</BeginOffset><EndOffset>1193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her faturanın yedi imza beklediğini öğrenmiş</Text><BeginOffset>1197</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>İnip sormuş ve her faturanın yedi imza beklediğini öğrenmiş</Text><BeginOffset>1182</BeginOffset><EndOffset>1241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirketi bugün yeşil ve rakip otellerden daha iyi teklifler alıyor</Text><BeginOffset>1243</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1263</BeginOffset><EndOffset>1265</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şirketi bugün yeşil</Text><BeginOffset>1243</BeginOffset><EndOffset>1262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakip otellerden daha iyi teklifler alıyor</Text><BeginOffset>1266</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1310</BeginOffset><EndOffset>1315</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve rakip otellerden daha iyi teklifler alıyor</Text><BeginOffset>1263</BeginOffset><EndOffset>1308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar fiyat indirir, paranın geleceğinden eminlerse</Text><BeginOffset>1316</BeginOffset><EndOffset>1370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>eminlerse</Text><BeginOffset>1361</BeginOffset><EndOffset>1370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü insanlar fiyat indirir</Text><BeginOffset>1310</BeginOffset><EndOffset>1338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paranın geleceğinden eminlerse</Text><BeginOffset>1340</BeginOffset><EndOffset>1370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü insanlar fiyat indirir, paranın geleceğinden eminlerse</Text><BeginOffset>1310</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden küçük bir ricam var</Text><BeginOffset>1372</BeginOffset><EndOffset>1398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sizden küçük bir ricam var</Text><BeginOffset>1372</BeginOffset><EndOffset>1398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın muhasebeye uğrayın ve en eski faturayı isteyin</Text><BeginOffset>1400</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1425</BeginOffset><EndOffset>1427</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarın muhasebeye uğrayın</Text><BeginOffset>1400</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en eski faturayı isteyin</Text><BeginOffset>1428</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yarın muhasebeye uğrayın ve en eski faturayı isteyin</Text><BeginOffset>1400</BeginOffset><EndOffset>1452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen ödeyin veya en azından bir telefon açın</Text><BeginOffset>1454</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1467</BeginOffset><EndOffset>1471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hemen ödeyin</Text><BeginOffset>1454</BeginOffset><EndOffset>1466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en azından bir telefon açın</Text><BeginOffset>1472</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hemen ödeyin veya en azından bir telefon açın</Text><BeginOffset>1454</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kâğıt birinin kirası ve aylardır çekmecenizde duruyor</Text><BeginOffset>1501</BeginOffset><EndOffset>1556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1524</BeginOffset><EndOffset>1526</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kâğıt birinin kirası</Text><BeginOffset>1501</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aylardır çekmecenizde duruyor</Text><BeginOffset>1527</BeginOffset><EndOffset>1556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O kâğıt birinin kirası ve aylardır çekmecenizde duruyor</Text><BeginOffset>1501</BeginOffset><EndOffset>1556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu alışkanlığı değiştirebiliriz, eğer gerçekten istersek</Text><BeginOffset>1558</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istersek</Text><BeginOffset>1606</BeginOffset><EndOffset>1614</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu alışkanlığı değiştirebiliriz</Text><BeginOffset>1558</BeginOffset><EndOffset>1589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer gerçekten istersek</Text><BeginOffset>1591</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
</Document>
